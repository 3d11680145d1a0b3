// What the room sends beside its synchronized state.

import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { Operation } from 'fast-json-patch';
import type { Notice, Person, TableRefusal } from './table.ts';
import type { Post, PostPage, ThreadHeading, ThreadPage } from './threads.ts';

export const REACTIONS = ['cheer', 'laugh', 'gasp', 'ouch', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface Speaker {
  person: Person;
  name: string;
  seat: SeatId | null;
}

export interface ChatLine extends Speaker {
  id: string;
  at: number;
  text: string;
}

/** What one viewer hears of a move. */
export interface Moved<G extends Shapes> {
  move: number;
  notices: Notice[];
  events: G['event'][];
}

/** The choice that a seat would take back next, and how many it could in a row. */
export interface UndoOffer<G extends Shapes> {
  command: G['command'];
  steps: number;
  /** When the turn timer of that decision would have run out. It is final from then. */
  until?: number;
}

export type Refusal<G extends Shapes> = TableRefusal | G['refusal'];

/** `move` is the move that the request made, or the latest one if it made none. A read brings its page. */
export type Answer<G extends Shapes> =
  { ok: true; move: number; threads?: ThreadPage; posts?: PostPage } | { ok: false; refusal: Refusal<G> };

export interface Messages<G extends Shapes> {
  /** The first message. `now` is the server's clock, for turn timers. */
  welcome: { person: Person; now: number; history: Moved<G>[]; chat: ChatLine[] };
  /** Follows the state patch of the same move. It has only the events that everybody hears. */
  moved: Moved<G>;
  /**
   * A JSON Patch to `{secret, undo}`: the private view, which is null when a socket opens, and any `UndoOffer`. It is sent
   * before `welcome` and before each `moved` that changes either, or that has private `events` for this viewer. Those
   * come with their places among all that the viewer hears.
   */
  secret: { move: number; change: Operation[]; events?: [place: number, event: G['event']][] };
  answer: { id: string } & Answer<G>;
  /** The server's clock has been set, and now reads this. */
  clock: { now: number };
  chat: ChatLine;
  /** A post that is new, or has been revised. */
  posted: { thread: ThreadHeading; post: Post };
  /** This person has read a thread as far as a post, on any of their devices. */
  marked: { thread: string; read: number };
  /** The game has opened, closed or changed one of this person's threads. */
  threadsChanged: object;
  reaction: Speaker & { reaction: Reaction };
}

/** The close codes after which a client should not come back by itself. */
export const CLOSED = { takenOver: 4101, kicked: 4102, signedOut: 4103 } as const;
