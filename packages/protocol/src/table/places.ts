// Who holds each place at a table, and who may agree to its moving. The server and the page both go by this.
import type { Shapes } from '@monster-trainer/engine/core';
import type { Refusal } from './messages.ts';
import { type Ask, type Person, type PlaceId, type Presence, seatOf, type TableView } from './table.ts';

type Holders = Pick<TableView<Shapes>, 'host' | 'referee' | 'seats'> & { lender?: Person | null };

/** The host whose table it is, whoever is standing in for them. */
export const trueHost = (table: Holders): Person => table.lender ?? table.host;

export function holderOf(table: Holders, place: PlaceId): Person | null {
  if (place === 'host') return trueHost(table);
  if (place === 'referee') return table.referee;
  const seat = table.seats[place];
  return seat && !seat.resigned ? seat.person : null;
}

/** Whether somebody has a seat or an office, counting a host who has lent theirs. */
export const belongs = (table: Holders, person: Person): boolean =>
  person === table.host || person === table.lender || person === table.referee || seatOf(table, person) !== null;

/** Connected, and doing something lately. */
export const isActive = ({ people, idle }: Pick<Presence, 'people' | 'idle'>, person: Person | null): boolean =>
  person !== null && person in people && !idle.includes(person);

export interface Approvers {
  people: Person[];
  needed: number;
}

/**
 * The host answers for everyone else's place. For the host's, most of the other players must agree, not counting those
 * whom a bot is covering. The holder can always settle it alone.
 */
export function approversOf(table: Holders, place: PlaceId): Approvers {
  const holder = holderOf(table, place);
  if (holder !== table.host && holder !== table.lender) return { people: [table.host], needed: 1 };
  const others = Object.values(table.seats).filter(({ person, resigned }) => person && person !== holder && !resigned);
  const playing = others.filter(({ covered }) => !covered).length;
  return { people: others.flatMap(({ person }) => person ?? []), needed: Math.floor(playing / 2) + 1 };
}

/** What somebody outside a locked table is told on asking it for a place. */
export type AskAnswer = Pick<Ask, 'id'> | { refusal: Refusal<Shapes> };
