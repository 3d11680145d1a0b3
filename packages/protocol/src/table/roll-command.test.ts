import { expect, test } from 'vitest';
import { rollsAskedIn } from './roll-command.ts';

test.each([
  ['/roll 2d6', [[2, 6, 0]]],
  ['/ROLL D20 + 3 to climb', [[1, 20, 3]]],
  ['／ｒｏｌｌ ２ｄ６−１', [[2, 6, -1]]],
  [
    'I jump. /roll 2 d 6.\n/roll3d4 - 2',
    [
      [2, 6, 0],
      [3, 4, -2],
    ],
  ],
  ['Type /roll to roll, or `/roll 2d6`, at example.org/roll 2d6 or /rolling', []],
])('%j asks for %j', (text, rolls) => {
  expect(rollsAskedIn(text)).toEqual(rolls.map(([count, sides, plus]) => ({ count, sides, plus })));
});

test.each([
  '/roll',
  '/roll two dice',
  'So /roll 6',
  '/roll 0d6',
  '/roll 21d6',
  '/roll d1',
  '/roll d1001',
  '/roll 2d6+1d4',
  '/roll 2d6*2',
  '/roll 2d6+1.5',
  '/roll 2d6kh1',
  '/roll d6 '.repeat(6),
])('%j cannot be rolled', (text) => {
  expect(rollsAskedIn(text)).toBeNull();
});
