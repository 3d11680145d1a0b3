// Who began the game in a seat that has changed hands since. The result is theirs, and not their successor's.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Person, Seat } from '@monster-trainer/protocol/table';

export interface FirstHolder extends Pick<Seat, 'name' | 'counter'> {
  person: Person;
  /** They had made a move. */
  played: boolean;
}

interface Seated {
  phase: string;
  seats: Record<SeatId, Seat>;
  firstHolders?: Record<SeatId, FirstHolder | null>;
}

/** Call it before a seat goes to somebody else. A player's move to another device is not that. */
export function noteFirstHolder(table: Seated, id: SeatId): void {
  const seat = table.seats[id];
  if (!seat || table.phase !== 'playing') return;
  const { person, name, counter, lastMove } = seat;
  const holder = person === null ? null : { person, name, counter, played: lastMove > 0 };
  table.firstHolders = { [id]: holder, ...table.firstHolders };
}
