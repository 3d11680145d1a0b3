import { expect, test } from 'vitest';
import { guardOf } from './guard.ts';

test.each([
  ['attack', 'outflank', 'at once'],
  ['escape', 'escape', 'at once'],
  ['travel', 'move', 'at once'],
  ['attack', 'escape', 'unless under the finger'],
  ['attack', 'travel', 'unless under the finger'],
  ['spendMarks', 'seek', 'unless under the finger'],
  ['attack', 'ranch', 'after a moment'],
  ['byBot', 'rest', 'after a moment'],
] as const)('after %s, %s can be tapped %s', (answered, type, when) => {
  const { irreversible, displacing } = guardOf(type, answered, false);
  expect(irreversible ? 'after a moment' : displacing ? 'unless under the finger' : 'at once').toBe(when);
});
