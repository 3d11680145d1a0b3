// The latest moves, which make the log of whoever joins.
import { hears, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import type { Moved } from '@monster-trainer/protocol';
import { RECENT_MOVES, type StoredMove } from '../store/records.ts';
import { packed } from './packing.ts';

type Tidings = Pick<StoredMove, 'number' | 'notices' | 'events'>;

export const isPublic = ({ events }: Tidings): boolean => events.every(({ to }) => to === 'all');

export const heardOf = ({ number, notices, events }: Tidings, viewer: SeatId | null): Moved<Shapes> => ({
  move: number,
  notices,
  events: events.filter(({ to }) => hears(to, viewer)).map(({ event }) => event),
});

export class History {
  /** A public move is kept packed, in a string, which is one thing for the garbage collector where its events are dozens. */
  readonly #moves: (string | Tidings)[] = [];

  constructor(moves: Tidings[]) {
    for (const move of moves) this.add(move);
  }

  /** Returns what a spectator hears of it. */
  add(move: Tidings): Buffer {
    const { number, notices, events } = move;
    const heard = packed(heardOf(move, null));
    this.#moves.push(isPublic(move) ? heard.toString('latin1') : { number, notices, events });
    if (this.#moves.length > RECENT_MOVES) this.#moves.shift();
    return heard;
  }

  heardBy(viewer: SeatId | null): Buffer[] {
    return this.#moves.map((move) =>
      typeof move === 'string' ? Buffer.from(move, 'latin1') : packed(heardOf(move, viewer)),
    );
  }
}
