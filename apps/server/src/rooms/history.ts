// The latest moves, which make the log of whoever joins.
import { hears, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import type { Moved } from '@monster-trainer/protocol/table';
import { RECENT_MOVES, type StoredMove } from '../store/records.ts';

type MoveEvents = Pick<StoredMove, 'number' | 'notices' | 'events'>;

export const isPublic = ({ events }: MoveEvents): boolean => events.every(({ to }) => to === 'all');

export const heardOf = ({ number, notices, events }: MoveEvents, viewer: SeatId | null): Moved<Shapes> => ({
  move: number,
  notices,
  events: events.filter(({ to }) => hears(to, viewer)).map(({ event }) => event),
});

export class History {
  /** As JSON, which takes a fraction of the memory that the events' objects would. */
  readonly #moves: string[] = [];

  constructor(moves: MoveEvents[]) {
    for (const move of moves) this.add(move);
  }

  add({ number, notices, events }: MoveEvents): void {
    if (this.#moves.push(JSON.stringify({ number, notices, events })) > RECENT_MOVES) this.#moves.shift();
  }

  heardBy(viewer: SeatId | null): Moved<Shapes>[] {
    return this.#moves.map((move) => heardOf(JSON.parse(move), viewer));
  }
}
