// Wild legamon. An angry one attacks, and a calm one may be engaged or passed by.
import { rollOne } from '../../core/dice.ts';
import { startBattle } from '../battle/start.ts';
import type { SpeciesId } from '../content/almanac.ts';
import type { Legamon } from '../legamon.ts';
import { copyOf, type Rule } from '../move.ts';
import { hatch } from '../team/hatch.ts';
import { enter } from '../team/join.ts';
import { endEncounter } from './day.ts';
import { groundOf, rollLevel } from './ground.ts';
import { oneOf } from './tables.ts';
import { journeyAt, type Trip, tripOf } from './trip.ts';

function rollSpecies(trip: Trip): SpeciesId {
  const { move, trainer, expedition } = trip;
  const { species, rare } = groundOf(trip);
  if (!rare || rollOne(move.unseen, move.before.rulings.rareOneIn) > 1) return oneOf(move.unseen, species);
  expedition.hidden.metRare = true;
  const known = trainer.knows.routes[expedition.hidden.route ?? ''];
  if (known) known.rare = rare;
  return rare;
}

const rollWild = (trip: Trip, species = rollSpecies(trip)): Legamon => hatch(trip.move, species, rollLevel(trip));

function battleWild({ move, seat, expedition }: Trip, legamon: Legamon, kind: 'calm' | 'angry'): void {
  const { scenery, repel } = expedition;
  expedition.leg = { at: 'battle' };
  startBattle(move, { kind, scenery, repel, home: { seat }, away: { name: '', look: 0, team: [legamon] } });
}

function notice({ move, seat }: Trip, { species, level }: Legamon, angry: boolean): void {
  move.tell([seat], { type: 'sighted', seat, species, level, angry });
  enter(move, seat, species);
}

export function sightWild(trip: Trip, legamon: Legamon, angry: boolean): void {
  notice(trip, legamon, angry);
  if (angry) battleWild(trip, legamon, 'angry');
  else trip.expedition.leg = { at: 'sighting', legamon };
}

/** Of the species that is being tracked, or else of any that lives here. */
export function meetWild(trip: Trip, species?: SpeciesId): void {
  const legamon = rollWild(trip, species);
  sightWild(trip, legamon, rollOne(trip.move.unseen, trip.move.before.rulings.angryOneIn) === 1);
}

/** A battle that an approach has led to, so there is no passing by. */
export function fightWild(trip: Trip, angry: boolean): void {
  const legamon = rollWild(trip);
  notice(trip, legamon, angry);
  battleWild(trip, legamon, angry ? 'angry' : 'calm');
}

export const engage: Rule<'engage'> = {
  offer: (sight) => (journeyAt(sight, 'sighting') ? [{ command: { type: 'engage' } }] : []),
  resolve(move, seat) {
    const trip = tripOf(move, seat);
    const { leg } = trip.expedition;
    if (leg.at === 'sighting') battleWild(trip, copyOf(leg.legamon), 'calm');
  },
};

export const passBy: Rule<'passBy'> = {
  offer: (sight) => (journeyAt(sight, 'sighting') ? [{ command: { type: 'passBy' } }] : []),
  resolve(move, seat) {
    move.tell([seat], { type: 'passedBy', seat });
    endEncounter(tripOf(move, seat));
  },
};
