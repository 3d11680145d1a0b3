// Where a replay comes from: the server, or a file. Every error that these throw has a message for the player.
import { fetchReplay } from '@monster-trainer/client';
import { BadReplay, checkReplaySize } from '@monster-trainer/protocol';
import { storedPass } from '../../passes.ts';
import { BASE } from '../../route.ts';
import { wordFailure } from '../../words/refusals.ts';

/** A player's own replay also tells what they alone were told. */
export const replayOf = (code: string): Promise<string> =>
  fetchReplay(BASE, code, storedPass(code)?.token).catch((error: unknown) => {
    throw new BadReplay(wordFailure(error));
  });

export async function replayIn(file: File): Promise<string> {
  checkReplaySize(file.size);
  return file.text();
}

/** What each game's replay screen is handed. It opens the text itself, with its own schema. */
export interface ReplayProps {
  text: string;
  /** It is of a game on this server, so its moments have addresses. */
  linkable: boolean;
}
