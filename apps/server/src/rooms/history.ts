// What each viewer hears of a move, and the latest moves, which make the log of whoever joins.
import { hears, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import type { Messages, Moved } from '@monster-trainer/protocol/table';
import { RECENT_MOVES, type StoredMove } from '../store/records.ts';

export type MoveEvents = Pick<StoredMove, 'number' | 'notices' | 'events'>;

const isPublic = ({ events }: MoveEvents): boolean => events.every(({ to }) => to === 'all');

export const heardOf = ({ number, notices, events }: MoveEvents, viewer: SeatId | null): Moved<Shapes> => ({
  move: number,
  notices,
  events: events.filter(({ to }) => hears(to, viewer)).map(({ event }) => event),
});

/** What a viewer hears that a spectator does not. Its places count only what they hear, so they give nothing away. */
export function privateEventsOf(move: MoveEvents, viewer: SeatId | null): Messages<Shapes>['secret']['events'] {
  if (isPublic(move)) return undefined;
  const heard = move.events.filter(({ to }) => hears(to, viewer));
  const own = heard.flatMap(({ to, event }, place): [number, Shapes['event']][] =>
    to === 'all' ? [] : [[place, event]],
  );
  return own.length > 0 ? own : undefined;
}

export class History {
  /** As JSON, which takes a fraction of the memory that the events' objects would. A public move is a `Moved`. */
  readonly #moves: string[] = [];

  constructor(moves: MoveEvents[]) {
    for (const move of moves) this.add(move);
  }

  /** Returns what a spectator hears of it, as JSON. */
  add(move: MoveEvents): string {
    const { number, notices, events } = move;
    const open = JSON.stringify(heardOf(move, null));
    const kept = isPublic(move) ? open : JSON.stringify({ number, notices, events });
    if (this.#moves.push(kept) > RECENT_MOVES) this.#moves.shift();
    return open;
  }

  heardBy(viewer: SeatId | null): Moved<Shapes>[] {
    return this.#moves.map((json) => {
      const kept: Moved<Shapes> | MoveEvents = JSON.parse(json);
      return 'move' in kept ? kept : heardOf(kept, viewer);
    });
  }
}
