// A legamon joining a trainer, and the Legamonicon's entries.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { entryOf, type SpeciesId, type Type } from '../content/almanac.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { payXp, XP } from '../rewards.ts';

/** Enters a species that has been met, sighted or owned. Only a new one pays. */
export function enter(move: Move, seat: SeatId, species: SpeciesId): void {
  const { legamonicon } = move.trainer(seat);
  if (legamonicon.includes(species)) return;
  legamonicon.push(species);

  const all = move.game.almanac.species;
  const entered = new Set(legamonicon);
  const isComplete = (type: Type) =>
    Object.entries(all).every(([id, { types }]) => entered.has(id) || !types.includes(type));
  const completed = entryOf(all, species).types.filter(isComplete);
  move.tell([seat], { type: 'entered', seat, species, completed });
  payXp(move, seat, XP.entry, 'entry');
  if (completed.length > 0) payXp(move, seat, XP.completed * completed.length, 'completed');
}

/** With no room in the team, it is boarded. */
export function joinTeam(move: Move, seat: SeatId, legamon: Legamon): void {
  const { name, species, level } = legamon;
  const team = move.team(seat);
  const boarded = team.length >= move.before.rulings.teamSize;
  (boarded ? move.trainer(seat).boarded : team).push(copyOf(legamon));
  move.tell([seat], { type: 'joinedTeam', seat, name, species, level, boarded });
  enter(move, seat, species);
}
