import { expect, test } from 'vitest';
import { deal, isFaceCard, outline, placesOf, SHAPES, stepsFrom, terrainOf } from '../../core/map.ts';
import { seededDice } from '../../core/random.ts';
import { citiesOf } from '../game.ts';
import { PRESETS } from '../options.ts';
import { monsterTrainer } from '../ruleset.ts';
import { scriptedDice } from '../testing/scene.ts';

const dealt = (options, seed = 1) =>
  monsterTrainer.setup({ ...PRESETS.classic, ...options }, ['a', 'b', 'c'], { dice: seededDice(seed), now: 0 }).state;
const SIDES = [4, 5, 6, 7, 8, 9, 10];

test.each(SHAPES)(
  'every %s is connected, with 3 cities, 3 wilderness cards and a second deck only past 52',
  (shape) => {
    for (const [width, height] of SIDES.flatMap((side) => SIDES.map((other) => [side, other]))) {
      const { map } = dealt({ width, height, shape }, width * height);
      const cards = Object.values(map.cards);
      expect(stepsFrom(map, placesOf(map)[0]).size).toBe(cards.length);
      expect(cards.length === width * height).toBe(shape === 'rectangle');
      expect(Math.min(citiesOf(map).length, cards.length - citiesOf(map).length)).toBeGreaterThanOrEqual(3);
      expect(new Set(cards.map((card) => JSON.stringify(card))).size).toBe(cards.length);
      expect(cards.some(({ deck }) => deck === 1)).toBe(cards.length > 52);
    }
  },
);

test('an island lacks its corners, and a ring its middle', () => {
  expect(outline({ width: 4, height: 4, shape: 'island' })).toEqual([1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14]);
  expect(outline({ width: 4, height: 4, shape: 'ring' })).toEqual([0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15]);
});

test('a deal with too few cities is dealt again', () => {
  const dice = scriptedDice([...Array(12).fill([1]), ...Array(12).fill([11])]);
  const map = deal(
    { width: 4, height: 4, shape: 'ring' },
    (count, sides) => dice.roll('deal', count, sides),
    (cards) => cards.filter(isFaceCard).length >= 3,
  );
  dice.finish();
  expect(citiesOf(map)).toEqual([0, 1, 2]);
});

test('face cards are cities, aces are not, and a suit gives the terrain', () => {
  expect([1, 10, 11, 13].map((value) => isFaceCard({ value }))).toEqual([false, false, true, true]);
  expect(['hearts', 'diamonds', 'clubs', 'spades'].map((suit) => terrainOf({ suit }))).toEqual([
    'plains',
    'plains',
    'forest',
    'swamp',
  ]);
});

test('the order is random unless the host sets it', () => {
  const orders = (turnOrder) =>
    new Set(Array.from({ length: 40 }, (_, seed) => dealt({ turnOrder }, seed).order.join('')));
  expect(orders('random').size).toBe(6);
  expect([...orders('seated')]).toEqual(['abc']);
});
