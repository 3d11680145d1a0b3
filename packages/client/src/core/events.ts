// What a connection tells its listeners.
import type { SeatId, Shapes, View } from '@monster-trainer/engine/core';
import type {
  ChatLine,
  CLOSED,
  HttpErrorCode,
  Messages,
  Moved,
  Person,
  RoomView,
  UndoOffer,
} from '@monster-trainer/protocol/table';

export type Ending = keyof typeof CLOSED | HttpErrorCode | 'left';

export type Status = { is: 'connecting' | 'connected' | 'reconnecting' } | { is: 'ended'; why: Ending };

/** The table as this person sees it after a move. */
export interface Snapshot<G extends Shapes> extends RoomView<G> {
  person: Person;
  seat: SeatId | null;
  /** What the rules' `choices` and the bots take. Null in the lobby. The referee's has a `secret` and no seat. */
  view: View<G> | null;
  /** What `undo` would take back, if anything. */
  undo?: UndoOffer<G>;
}

export interface Events<G extends Shapes> {
  status: Status;
  /** On every join and rejoin: the recent past, and how far the server's clock is ahead of ours. */
  joined: { snapshot: Snapshot<G>; history: Moved<G>[]; chat: ChatLine[]; clockSkew: number };
  moved: Moved<G> & { snapshot: Snapshot<G> };
  /** After `joined` and `moved`, and when people come and go. */
  changed: Snapshot<G>;
  /** The server's clock has been set, and is now this far ahead of ours. */
  clockSkew: number;
  chat: ChatLine;
  posted: Messages<G>['posted'];
  marked: Messages<G>['marked'];
  threadsChanged: Messages<G>['threadsChanged'];
  reaction: Messages<G>['reaction'];
}

/** The refusals to join that asking again will not change. */
export const FINAL: HttpErrorCode[] = [
  'noSuchGame',
  'barred',
  'signedOut',
  'locked',
  'otherGame',
  'roomFull',
  'damaged',
  'laterRelease',
  'tooLarge',
  'badRequest',
  'tooManyGuesses',
];
