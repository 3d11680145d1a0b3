import { committedDice, PROSE_LIMIT, pick, sample, seededRandom } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS, TEXT_LIMITS } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { expect, test } from 'vitest';
import { ichiRequests } from './requests.ts';

const { command, order, options } = ichiRequests;

test('every choice offered in a stretch of random play crosses the wire unchanged', () => {
  const random = seededRandom(1);
  const world = { dice: committedDice({ secret: 'wire', salts: [] }), now: 0 };
  let { state } = ichiPlains.setup(DEFAULT_OPTIONS, ['s1', 's2', 's3'], world);
  const types = new Set();
  for (let move = 0; move < 400; move++) {
    const seat = pick(random, ichiPlains.waitingOn(state));
    const open = ichiPlains.choices(ichiPlains.view(state, seat)).filter(({ shut }) => !shut);
    for (const offered of open.map((choice) => sample(choice, random))) {
      types.add(offered.type);
      expect(command.parse(offered)).toEqual(offered);
    }
    const owed = open.filter(({ free }) => !free);
    ({ state } = ichiPlains.apply(state, { by: 'seat', seat, command: sample(pick(random, owed), random) }, world));
  }
  expect(types.size).toBeGreaterThan(25);
});

test('texts are tidied, and then held to their limits as a reader counts', () => {
  const named = (name) => command.safeParse({ type: 'nickname', legamon: 's1-1', name });
  expect(named(' Old \n Blue\u202e ').data.name).toBe('Old Blue');
  expect([0, 1].map((over) => named('🐉'.repeat(TEXT_LIMITS.name + over)).success)).toEqual([true, false]);
  const news = (length) => order.safeParse({ type: 'postNews', text: 'a'.repeat(length) }).success;
  expect([news(PROSE_LIMIT), news(PROSE_LIMIT + 1)]).toEqual([true, false]);
});

test.each([
  { type: 'travel', route: 'constructor' },
  { type: 'accept', proposal: '__proto__' },
  { type: 'buy', thing: 'pony', count: 1 },
  { type: 'buy', thing: 'rope', count: 1.5 },
  { type: 'research', about: 'place', id: 'r1' },
  { type: 'strike', dice: 1, pull: false },
])('%j is not a command', (bad) => {
  expect(command.safeParse(bad).success).toBe(false);
});

test('a month lasts from 10 minutes to 7 days, or has no deadline', () => {
  const fits = (deadlineMinutes) => options.safeParse({ ...DEFAULT_OPTIONS, deadlineMinutes }).success;
  expect([9, 10, 10_080, 10_081, null].map(fits)).toEqual([false, true, true, false, true]);
});
