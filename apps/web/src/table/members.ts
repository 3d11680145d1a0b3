// The people whose table it is, and what their places are called.
import { belongs, holderOf, type PlaceId, trueHost } from '@monster-trainer/protocol/table';
import { named } from '../ui/text.ts';
import type { TableSnapshot } from './session.ts';

export const isMember = ({ table, person }: TableSnapshot): boolean => belongs(table, person);

/** Every place that a person holds, once each. A host's seat, or office of referee, stands for hosting too. */
export function heldPlaces({ table }: TableSnapshot): PlaceId[] {
  const places = [...table.seating, 'referee'].filter((place) => holderOf(table, place));
  return places.some((place) => holderOf(table, place) === trueHost(table)) ? places : [...places, 'host'];
}

/** For the middle of a sentence. */
export function wordHolder({ table }: TableSnapshot, place: PlaceId): string {
  const seat = table.seats[place];
  return seat ? named(seat.name) : `the ${place}`;
}
