// Rolling on the trail's tables.
import { type Roller, rollOn, rollOne } from '../../core/dice.ts';
import type { Weights } from './rulings.ts';

/** A die with a face for each weight, and the row that it shows. */
export function rollWeighted<Row extends string>(roller: Roller, weights: Weights<Row>) {
  let sides = 0;
  const rows = (Object.keys(weights) as Row[]).map((row) => {
    sides += weights[row] ?? 0;
    return { row, upTo: sides };
  });
  const face = rollOne(roller, sides);
  return { row: rows.find(({ upTo }) => face <= upTo)?.row as Row, roll: { sides, faces: [face] } };
}

/** No die is rolled for a list of one. */
export const anyOf = <T>(roller: Roller, list: readonly T[]): T | undefined =>
  list.length > 1 ? rollOn(roller, list) : list[0];

export function oneOf<T>(roller: Roller, list: readonly T[]): T {
  const entry = anyOf(roller, list);
  if (entry === undefined) throw new Error('There is nothing to roll for');
  return entry;
}

export const inSix = (roller: Roller, chance: number): boolean => rollOne(roller, 6) <= chance;
