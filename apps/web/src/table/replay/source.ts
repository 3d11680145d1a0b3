// Where a replay comes from: the server, or a file. Every error that these throw has a message for the player.
import { ApiError, fetchReplay, streamReplay } from '@monster-trainer/client/core';
import { BadReplay, checkReplaySize, type HttpErrorCode, type IncomingReplay } from '@monster-trainer/protocol/table';
import { BASE } from '../../route.ts';
import { storedCredentials } from '../credentials.ts';
import { wordFailure } from '../words/refusals.ts';

const SHUT: Partial<Record<HttpErrorCode, string>> = {
  locked: 'This game is locked, so only the people at its table can see its replay.',
  barred: 'The host has removed you from this game, so you cannot see its replay.',
};

function fail(error: unknown): never {
  throw new BadReplay((error instanceof ApiError && SHUT[error.code]) || wordFailure(error));
}

/** A player's own replay also tells what they alone were told. Without a token, the cookie says who asks. */
export const replayOf = (code: string): Promise<string> =>
  fetchReplay(BASE, code, storedCredentials(code)?.token).catch(fail);

/** The same, as it arrives. */
export async function* piecesFrom(code: string, signal: AbortSignal): AsyncGenerator<string> {
  try {
    yield* streamReplay(BASE, code, { token: storedCredentials(code)?.token, signal });
  } catch (error) {
    fail(error);
  }
}

export async function* piecesIn(file: File): AsyncGenerator<string> {
  checkReplaySize(file.size);
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
}

/** What each game's replay screen is handed. It opens the moves itself, with its own schema. */
export interface ReplayProps {
  incoming: IncomingReplay;
  /** Only for a game on this server, whose moments have addresses. It fetches the replay again. */
  retry?(): void;
}
