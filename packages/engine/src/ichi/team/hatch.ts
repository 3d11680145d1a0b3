// Making a legamon of any level, as if it had grown up by itself.

import type { Roller } from '../../core/dice.ts';
import { LEVELS_A_STAGE } from '../battle/rulings.ts';
import { type Almanac, entryOf, type SpeciesId, STATS } from '../content/almanac.ts';
import { reveal } from '../creations/reveal.ts';
import { fullRest, type Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { firstMoves, learnMove } from './learn.ts';

/** Well, and at Bond 1. Each level past the first rolls a stat; each even level and each evolution rolls a move. */
export function hatch(move: Move, species: SpeciesId, level: number, roller: Roller = move.unseen): Legamon {
  reveal(move, species);
  const { almanac } = move.game;
  const { name, stats, stage } = entryOf(almanac.species, species);
  const legamon: Legamon = {
    id: move.newId(),
    species,
    name,
    level,
    xp: 0,
    bond: 1,
    stats: { ...stats },
    hp: 0,
    stamina: 0,
    focus: 0,
    moves: firstMoves(almanac, species),
    held: null,
    bracelet: false,
    statuses: [],
    faints: 0,
    losses: { hd: 0, stamina: 0, fd: 0 },
    forgotten: [],
    struggling: false,
    winded: false,
  };
  for (const face of roller(level - 1, STATS.length)) legamon.stats[STATS[face - 1] ?? 'hd']++;
  for (let left = Math.floor(level / 2) + stage - 1; left > 0; left--) learnMove(almanac, roller, legamon);
  fullRest(legamon);
  return legamon;
}

/** The stage of a species' line that suits a level. */
export function speciesAt(almanac: Almanac, species: SpeciesId, level: number): SpeciesId {
  const wanted = 1 + Math.floor(level / LEVELS_A_STAGE);
  const ids = Object.keys(almanac.species);
  let id = species;
  let { stage } = entryOf(almanac.species, id);
  for (; stage > wanted; stage--) id = ids.find((each) => almanac.species[each]?.evolvesTo === id) ?? id;
  for (; stage < wanted; stage++) id = entryOf(almanac.species, id).evolvesTo ?? id;
  return id;
}
