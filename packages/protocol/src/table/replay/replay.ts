// The replay file: a spectator's view of a table, move by move.
import type { LoggedRoll, Shapes } from '@monster-trainer/engine/core';
import type { Operation } from 'fast-json-patch';
import type { Notice, TableView } from '../table.ts';

export const REPLAY_KIND = 'monster-trainer-replay';
export const REPLAY_FORMAT = 1;

export interface ReplayMove<G extends Shapes> {
  at: number;
  notices: Notice[];
  events: G['event'][];
  /** Until the game is over, only those of an epoch that has ended, on the streams that the viewer may see. */
  rolls: LoggedRoll[];
  /** The rolls made in threads between this move and the next, as far as the viewer may see them. */
  postRolls?: LoggedRoll[];
  /** It shows dice of a stream that is kept back until the game is over. */
  withheld?: true;
  /** A JSON Patch to the view. That of move 0 starts from `{}`. */
  change: Operation[];
}

export interface Replay<G extends Shapes> {
  kind: typeof REPLAY_KIND;
  format: typeof REPLAY_FORMAT;
  /** The version of the game that its views and events are in. A file without one is in the first. */
  version?: number;
  /** The game that it ends in, and the number of its last move, for a reader that has only the start. Older files lack both. */
  ruleset?: string;
  lastMove?: number;
  /** A move's number is its index. */
  moves: ReplayMove<G>[];
}

/** A move with the view that it led to. */
export interface ReplayFrame<G extends Shapes> extends ReplayMove<G> {
  table: TableView<G>;
}
