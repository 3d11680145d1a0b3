// Sending a room call to the process that holds its game, over Colyseus's presence.
import { requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { HttpErrorCode } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import type { RoomCall } from './calls.ts';
import type { SharedRedis } from './redis.ts';

const ANSWER_MS = 2000;

/** Neither, if the process could not run the call, as when it has let go of the game. */
interface Reply {
  body?: object;
  refusal?: { code: HttpErrorCode; message: string };
}

const channelOf = (holder: string): string => `holder:${holder}`;

export function serveCalls(
  { presence }: SharedRedis,
  holder: string,
  run: (code: string, call: RoomCall) => Promise<object>,
): Promise<void> {
  return subscribeIPC(presence, channelOf(holder), async (code, [call]): Promise<Reply> => {
    try {
      return { body: await run(code, call) };
    } catch (error) {
      if (!(error instanceof HttpRefusal) || error.code === 'unavailable') return {};
      return { refusal: { code: error.code, message: error.message } };
    }
  });
}

/** Null if it was not done, and is worth trying again. */
export async function sendCall(
  { presence, isUp }: SharedRedis,
  holder: string,
  code: string,
  call: RoomCall,
): Promise<object | null> {
  if (!isUp) throw new HttpRefusal('unavailable');
  const channel = channelOf(holder);
  // A process that has ended is not waited for.
  if ((await presence.channels(channel)).length === 0) return null;
  const asked = requestFromIPC<Reply>(presence, channel, code, [call], ANSWER_MS);
  const { body, refusal } = await asked.catch((): Reply => ({}));
  if (refusal) throw new HttpRefusal(refusal.code, refusal.message);
  return body ?? null;
}
