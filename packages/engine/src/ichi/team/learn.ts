// Learning a move at random, on an even level or on evolving.
import { type Roller, rollOn } from '../../core/dice.ts';
import { type Almanac, entryOf, type MoveId, type SpeciesId } from '../content/almanac.ts';
import type { Legamon } from '../legamon.ts';

/** One of the moves, or null if there are none. No die is rolled unless there is a choice. */
export const randomMove = (roller: Roller, moves: MoveId[]): MoveId | null =>
  moves.length > 1 ? rollOn(roller, moves) : (moves[0] ?? null);

/** Its own move, and the first of its first type that spends the other pool, so that neither pool lies idle. */
export function firstMoves({ species, moves }: Pick<Almanac, 'species' | 'moves'>, id: SpeciesId): MoveId[] {
  const { move, types } = entryOf(species, id);
  const other = entryOf(moves, move).kind === 'physical' ? 'special' : 'physical';
  const second = Object.keys(moves).find((each) => moves[each]?.type === types[0] && moves[each]?.kind === other);
  return second ? [move, second] : [move];
}

/** A new move of its own types or, once it knows them all, of any type. */
export function learnMove(almanac: Almanac, roller: Roller, legamon: Legamon): MoveId | null {
  const { types } = entryOf(almanac.species, legamon.species);
  const known = [...legamon.moves];
  const unknown = Object.keys(almanac.moves).filter((id) => !known.includes(id));
  const own = unknown.filter((id) => types.includes(entryOf(almanac.moves, id).type));
  const learned = randomMove(roller, own.length > 0 ? own : unknown);
  if (learned) legamon.moves.push(learned);
  return learned;
}
