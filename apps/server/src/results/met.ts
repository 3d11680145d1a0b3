// The species that the people at a table have met.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { Creature, Person } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';

/** By an id that is the same from game to game. It is asked after every move, for those that `before` lacked. */
export type SpeciesMet<G extends Shapes> = (
  state: G['state'],
  seat: SeatId,
  before?: G['state'],
) => [id: string, Creature][];

export type Met = Record<Person, [id: string, Creature][]>;

export function metAt({ state, seats }: Table, met: SpeciesMet<Shapes> | undefined, before?: Shapes['state']): Met {
  const found: Met = {};
  if (!state || !met) return found;
  for (const [id, { person }] of Object.entries(seats)) {
    const species = person ? met(state, id, before) : [];
    if (person && species.length > 0) found[person] = species;
  }
  return found;
}
