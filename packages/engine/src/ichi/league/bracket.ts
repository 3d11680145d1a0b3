// The draw for IPRIC: the qualifiers, and generated trainers to fill the bracket.
import { draw, rollOn, rollOne } from '../../core/dice.ts';
import type { Entrant, Match } from '../campaign.ts';
import { type Legamon, MAX_LEVEL } from '../legamon.ts';
import type { Move } from '../move.ts';
import { hatch, speciesAt } from '../team/hatch.ts';

export const bracketSize = (qualifiers: number): number => (qualifiers <= 8 ? 8 : 16);

export const lineUp = (team: Legamon[]): Entrant['team'] => team.map(({ species, level }) => ({ species, level }));

/** Seeds in the order that keeps the best apart the longest: 0 7 3 4 1 6 2 5. */
export const seeding = (size: number): number[] =>
  size === 1 ? [0] : seeding(size / 2).flatMap((seed) => [seed, size - 1 - seed]);

/** The better seed is at home, which puts a player there against a generated trainer. */
export function pairUp(entrants: number[]): Match[] {
  return Array.from({ length: entrants.length / 2 }, (_, index) => {
    const pair = entrants.slice(2 * index, 2 * index + 2);
    return { home: Math.min(...pair), away: Math.max(...pair), battle: null, winner: null };
  });
}

export function drawRivals(move: Move, count: number): { name: string; look: number; team: Legamon[] }[] {
  const { almanac, lore, rulings } = move.before;
  const lines = Object.entries(almanac.species).filter(([, { stage }]) => stage === 1);
  const extra = () => rollOne(move.table, rulings.rivalSpread + 1) - 1;
  return draw(move.table, lore.names.folk, count).map((name) => {
    const size = Math.min(rulings.teamSize, rulings.rivalTeam + extra());
    const level = Math.min(MAX_LEVEL, rulings.rivalLevel + extra());
    const team = Array.from({ length: size }, () => {
      const [species] = rollOn(move.table, lines);
      return hatch(move, speciesAt(almanac, species, level), level, move.table);
    });
    return { name, look: rollOne(move.table, 256), team };
  });
}
