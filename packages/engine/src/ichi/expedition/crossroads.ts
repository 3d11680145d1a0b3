// The morning's choice: go on, or turn back.
import type { Rule } from '../move.ts';
import { beginDay } from './day.ts';
import { climbOut } from './ruin.ts';
import { comeHome, journeyAt, type Trip, tripOf } from './trip.ts';

export const pressOn: Rule<'pressOn'> = {
  offer: (sight) => (journeyAt(sight, 'crossroads') ? [{ command: { type: 'pressOn' } }] : []),
  resolve: (move, seat) => beginDay(tripOf(move, seat)),
};

/** A route must be walked back, and a ruin climbed out of. Trackers and rescuers are never far from a road. */
function isHomeAtOnce(trip: Trip): boolean {
  const { goal, progress } = trip.expedition;
  if (goal.kind === 'ruin') return climbOut(trip);
  return goal.kind !== 'travel' || progress === 0;
}

export const turnBack: Rule<'turnBack'> = {
  offer: (sight) => (journeyAt(sight, 'crossroads') ? [{ command: { type: 'turnBack' } }] : []),
  resolve(move, seat) {
    const trip = tripOf(move, seat);
    trip.expedition.returning = true;
    move.tell([seat], { type: 'turnedBack', seat });
    if (isHomeAtOnce(trip)) comeHome(trip);
    else beginDay(trip);
  },
};
