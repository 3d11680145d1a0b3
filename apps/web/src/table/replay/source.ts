// Where a replay comes from: the server, or a file. Every error that these throw has a message for the player.
import { ApiError, fetchReplay } from '@monster-trainer/client/core';
import { BadReplay, checkReplaySize, type HttpErrorCode } from '@monster-trainer/protocol/table';
import { BASE } from '../../route.ts';
import { storedCredentials } from '../credentials.ts';
import { wordFailure } from '../words/refusals.ts';

const SHUT: Partial<Record<HttpErrorCode, string>> = {
  locked: 'This game is locked, so only the people at its table can see its replay.',
  barred: 'The host has removed you from this game, so you cannot see its replay.',
};

/** A player's own replay also tells what they alone were told. Without a token, the cookie says who asks. */
export const replayOf = (code: string): Promise<string> =>
  fetchReplay(BASE, code, storedCredentials(code)?.token).catch((error: unknown) => {
    throw new BadReplay((error instanceof ApiError && SHUT[error.code]) || wordFailure(error));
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
