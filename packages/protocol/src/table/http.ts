// The shapes of the HTTP API.
import type { Counter, Shapes } from '@monster-trainer/engine/core';
import type { Phase } from './table.ts';

export * from './profile.ts';

export interface Listing {
  code: string;
  ruleset: string;
  phase: Phase;
  players: { name: string; counter: Counter; bot: boolean }[];
  /** Whether a newcomer could take a seat. */
  open: boolean;
  updatedAt: number;
}

/** What the page at an invite link is told of a table with a free seat, so that it can offer one before it has asked. */
export interface Invitation extends Pick<Listing, 'code' | 'ruleset' | 'phase' | 'players'> {
  host: string | null;
}

export interface MyListing extends Listing {
  myMove: boolean;
  /** A letter or a mention is unread. Only a token or a profile is told. */
  unread?: true;
  /** The round or month that a game under way is in, from 1. */
  period?: number;
  /** How long is left of it, if it has a deadline that is running. */
  msLeft?: number;
}

export interface Site {
  /** The `PUBLIC_URL` setting, or the address of the server's own tunnel, with a closing slash. */
  publicUrl: string | null;
  /** The address is a tunnel's, and changes whenever that starts. It is null while the tunnel is down. */
  temporary: boolean;
  /** The server's address on its own network. Only a browser on the server's computer is told. */
  lanUrl: string | null;
  /** That address, and then those of the server's other adapters. */
  lanUrls: { url: string; adapter: string }[];
}

/** Chapters `from` to `to` inclusive, of the moves after `after`. Without a token or a profile, a stranger asks. */
export interface JournalQuery {
  token?: string;
  from?: number;
  to?: number;
  after?: number;
}

export interface JournalEntry<G extends Shapes> {
  move: number;
  at: number;
  chapter: number;
  /** It was not told to all. */
  own: boolean;
  event: G['event'];
}

/** Oldest first, and ending with a whole move. */
export interface JournalPage<G extends Shapes> {
  entries: JournalEntry<G>[];
  more: boolean;
}

export type HttpErrorCode =
  | 'badRequest'
  | 'badPack'
  | 'badPicture'
  | 'refereeOnly'
  | 'signedOut'
  | 'badPhrase'
  | 'badLink'
  | 'tooLarge'
  | 'notFound'
  | 'noSuchGame'
  | 'noSuchClub'
  | 'removedFromClub'
  | 'ownerOnly'
  | 'otherClub'
  | 'nameTaken'
  | 'limitReached'
  | 'barred'
  | 'locked'
  | 'hostOnly'
  | 'lobbyOnly'
  | 'otherGame'
  | 'roomFull'
  | 'tooManyClubs'
  | 'tooManyGames'
  | 'tooManyGuesses'
  | 'tooManyPhrases'
  | 'tooManyProfiles'
  | 'tooManyRequests'
  | 'damaged'
  | 'laterRelease'
  | 'unavailable';

export interface HttpError {
  /** `message` is fit to show a player. `problems` are the mistakes in a `badPack`, or a `badRequest`'s field at fault. */
  error: { code: HttpErrorCode; message: string; problems?: string[] };
}
