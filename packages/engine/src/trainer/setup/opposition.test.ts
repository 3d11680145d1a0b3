import { expect, test } from 'vitest';
import { streamOf } from '../../core/dice.ts';
import { seededDice } from '../../core/random.ts';
import { SPECIALS, STATS, TYPES } from '../monster.ts';
import { scriptedDice } from '../testing/scene.ts';
import { rivalFor, rollRival, rollWild } from './opposition.ts';

const scripted = (...rolls) => streamOf(scriptedDice(rolls.map((faces) => [faces].flat())), 'ann');
const met = (roll, rank, champion) => rivalFor({ options: { champion } }, rollRival(roll, 'id', 0, 1), rank);
const D6 = [1, 2, 3, 4, 5, 6];
const TWO_D6 = D6.flatMap((one) => D6.map((other) => [one, other]));

/** Each value's count is within four standard deviations of its share of the equally likely `outcomes`. */
function expectDistribution(values, outcomes) {
  for (const value of new Set([...values, ...outcomes])) {
    const chance = outcomes.filter((outcome) => outcome === value).length / outcomes.length;
    const count = values.filter((seen) => seen === value).length;
    expect(Math.abs(count - chance * values.length)).toBeLessThanOrEqual(
      4 * Math.sqrt(values.length * chance * (1 - chance)),
    );
  }
}

test("a wild Monster's stats are each 1d6 + its Base Stat; a 6 for Type and a 10 for Special are rolled again", () => {
  expect(rollWild(scripted(2, D6, 6, 3, 10, 9, 1), 'id')).toMatchObject({
    base: 2,
    health: 6,
    type: 'lumbering',
    special: 'predator',
    stats: { attacking: 3, defending: 4, dashing: 5, health: 6, wildness: 7, special: 8 },
  });
});

test('Types and Specials are rolled in the order of their tables', () => {
  const rolled = (type, special) => rollWild(scripted(1, D6, type, special, 1), 'id');
  expect([1, 2, 3, 4, 5].map((face) => rolled(face, 1).type).join(' ')).toBe(
    'flying stealthy lumbering amphibious digging',
  );
  expect([...D6, 7, 8, 9].map((face) => rolled(1, face).special).join(' ')).toBe(
    'moneymaking glory riding tracking stunning skinning catching provoking predator',
  );
});

test("a rival's Rank is 1d6 + the player's, at most the Champion's, and is its Monster's Base Stat", () => {
  const rolled = (rank) => met(scripted(2, 4, [1, 1, 1, 1, 5, 1], 1, 1, 1, 1), rank, 10);
  expect(rolled(1)).toMatchObject({
    rival: { rank: 3, training: 7 },
    monster: { stats: { attacking: 4, wildness: 2 } },
  });
  expect(rolled(9)).toMatchObject({
    rival: { rank: 10, training: 14 },
    monster: { stats: { attacking: 11, wildness: 0 } },
  });
});

test('wild Monsters follow their exact distributions', () => {
  const roll = streamOf(seededDice(1), 'ann');
  const wild = Array.from({ length: 10_000 }, () => rollWild(roll, 'id'));
  expectDistribution(
    wild.map(({ base }) => base),
    D6,
  );
  expectDistribution(
    wild.map(({ type }) => type),
    TYPES,
  );
  expectDistribution(
    wild.map(({ special }) => special),
    SPECIALS,
  );
  for (const stat of STATS)
    expectDistribution(
      wild.map(({ stats }) => stats[stat]),
      TWO_D6.map(([a, b]) => a + b),
    );
});

test('rivals follow their exact distributions', () => {
  const roll = streamOf(seededDice(2), 'ann');
  const rivals = Array.from({ length: 10_000 }, () => met(roll, 1, 5));
  const rank = (die) => Math.min(5, die + 1);
  expectDistribution(
    rivals.map(({ rival }) => rival.rank),
    D6.map(rank),
  );
  expectDistribution(
    rivals.map(({ rival }) => rival.training),
    TWO_D6.map(([a, b]) => rank(a) + b),
  );
  expectDistribution(
    rivals.map((rival) => rival.monster.stats.wildness),
    TWO_D6.map(([a, b]) => Math.max(0, b - rank(a))),
  );
});
