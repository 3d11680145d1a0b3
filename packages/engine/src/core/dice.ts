// Dice as the rules see them. Where the numbers come from is the caller's business.

/**
 * A source of rolls. Each stream counts its own rolls, so what one seat rolls never depends on
 * when another seat acts.
 */
export interface Dice {
  roll(stream: string, count: number, sides: number): number[];
}

/** One stream of a `Dice`. */
export type Roller = (count: number, sides: number) => number[];

/** The stream for rolls that belong to no seat, such as the deal. */
export const TABLE_STREAM = 'table';

/** The stream for the hidden world. It is outside every epoch, and its key is revealed last. */
export const HIDDEN_STREAM = 'hidden';

export const streamOf =
  (dice: Dice, stream: string): Roller =>
  (count, sides) =>
    count < 1 ? [] : dice.roll(stream, count, sides);

export function rollOne(roll: Roller, sides: number): number {
  const [face] = roll(1, sides);
  if (face === undefined) throw new Error('The dice returned no face');
  return face;
}

/** The entry of `table` that a die shows. A face past the end of the table is rolled again. */
export function rollOn<T>(roll: Roller, table: readonly T[], sides = table.length): T {
  for (;;) {
    const entry = table[rollOne(roll, sides) - 1];
    if (entry !== undefined) return entry;
  }
}

/** Draws `count` items without putting any back. */
export function draw<T>(roll: Roller, items: readonly T[], count = items.length): T[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(rollOne(roll, left.length) - 1, 1)).flat() as T[];
}

export const isSuccess = (face: number): boolean => face >= 4;

export function successes(faces: readonly number[]): number {
  let count = 0;
  for (const face of faces) if (isSuccess(face)) count++;
  return count;
}
