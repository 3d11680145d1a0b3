// The shapes of the HTTP API.
import type { Counter } from '@monster-trainer/engine/core';
import type { Phase } from './table.ts';

export interface Listing {
  code: string;
  ruleset: string;
  phase: Phase;
  players: { name: string; counter: Counter; bot: boolean }[];
  /** Whether a newcomer could take a seat. */
  open: boolean;
  updatedAt: number;
}

export interface MyListing extends Listing {
  myMove: boolean;
}

export interface Site {
  /** The `PUBLIC_URL` setting, with a closing slash. */
  publicUrl: string | null;
  /** The server's address on its own network. Only a browser on the server's computer is told. */
  lanUrl: string | null;
}

export type HttpErrorCode =
  | 'badRequest'
  | 'tooLarge'
  | 'notFound'
  | 'noSuchGame'
  | 'barred'
  | 'locked'
  | 'roomFull'
  | 'tooManyGames'
  | 'tooManyGuesses'
  | 'tooManyRequests'
  | 'damaged'
  | 'laterRelease'
  | 'unavailable';

export interface HttpError {
  error: { code: HttpErrorCode; message: string };
}
