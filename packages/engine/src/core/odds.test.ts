import { expect, test } from 'vitest';
import { chanceOfAtLeast, contestOdds, successChances } from './odds.ts';

/** The successes of every way that a pool can fall. */
const everyRoll = (dice) =>
  dice < 1 ? [0] : everyRoll(dice - 1).flatMap((hits) => [1, 2, 3, 4, 5, 6].map((face) => hits + (face >= 4)));
const mean = (values, of) => values.reduce((sum, value) => sum + of(value), 0) / values.length;

test.each([-1, 0, 1, 2, 5])('the odds of %id are those of every way it can fall', (dice) => {
  for (let hits = 0; hits <= 6; hits++) {
    expect(successChances(dice)[hits] ?? 0).toBeCloseTo(
      mean(everyRoll(dice), (n) => n === hits),
      12,
    );
    expect(chanceOfAtLeast(dice, hits)).toBeCloseTo(
      mean(everyRoll(dice), (n) => n >= hits),
      12,
    );
  }
});

test.each([
  [0, 0],
  [0, 2],
  [3, 0],
  [2, -1],
  [3, 3],
  [4, 2],
  [1, 5],
])('in %id against %id a tie goes against whoever acted', (own, against) => {
  const margins = everyRoll(own).flatMap((hits) => everyRoll(against).map((other) => hits - other));
  const odds = contestOdds(own, against);
  expect(odds.win).toBeCloseTo(
    mean(margins, (m) => m > 0),
    12,
  );
  expect(odds.margin).toBeCloseTo(
    mean(margins, (m) => Math.max(0, m)),
    12,
  );
  for (let by = 1; by <= 5; by++)
    expect(odds.margins[by - 1] ?? 0).toBeCloseTo(
      mean(margins, (m) => m === by),
      12,
    );
});
