// What a game declares so that a player may take back their own choices. Whatever it leaves out is final.
import type { SeatId, Shapes } from './ruleset.ts';

/** Heard by whoever heard of move number `move`. `choice` is the type of its command, where they could all tell that. */
export interface TookBack {
  type: 'tookBack';
  seat: SeatId;
  move: number;
  choice?: string;
}

/**
 * `own`: only the seat's own moves depend on it. `shared`: the next move of anybody else does, as when the turn has
 * passed to them.
 */
export type Reach = 'own' | 'shared';

/** A move can be taken back only if it rolled no die, changed nobody else's private view, and passes all of these. */
export interface UndoRules<G extends Shapes> {
  commands: readonly G['command']['type'][];
  /** All that such a move may tell. None of them may show anything that was hidden. */
  events: readonly G['event']['type'][];
  /** Of the part of the state at a JSON Pointer. Null for a part whose change is final. */
  reachOf(path: string, seat: SeatId, state: G['state']): Reach | null;
  /** The parts of a seat's private view that the move may change. Any other change shows them something new. */
  ownView?: RegExp;
  /** The round or month, as plain JSON. Nothing is taken back once it has changed. */
  period(state: G['state']): unknown;
  /** All of the seat's `own` parts. Nothing is taken back once another move has changed them. */
  holdings(state: G['state'], seat: SeatId): unknown;
  /** Somebody may be acting on the seat's choice at this very moment, as when they weigh its offer. */
  isBound(state: G['state'], seat: SeatId, command: G['command']): boolean;
}

const isTookBack = (event: { type: string }): event is TookBack => event.type === 'tookBack';

/** The entries of a story, as if what was taken back had never been done. */
export function withoutTakenBack<Entry extends { move: number; event: { type: string } }>(entries: Entry[]): Entry[] {
  const gone = new Set(entries.flatMap(({ move, event }) => (isTookBack(event) ? [move, event.move] : [])));
  return gone.size === 0 ? entries : entries.filter(({ move }) => !gone.has(move));
}
