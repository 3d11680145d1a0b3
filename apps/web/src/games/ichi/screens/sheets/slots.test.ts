import { slotsUsed } from '@monster-trainer/engine/ichi';
import { expect, test } from 'vitest';
import { slotsOf } from './slots.ts';

test('the pack is drawn with as many slots filled as the rules count', () => {
  const pack = { kebble: 4, rope: 2, matches: 6, 'manual:hunch': 1 };
  expect(slotsOf(pack).map(({ thing, count }) => `${thing} ${count}`)).toEqual([
    'kebble 3',
    'kebble 1',
    'rope 1',
    'rope 1',
    'matches 6',
    'manual:hunch 1',
  ]);
  expect(slotsOf(pack)).toHaveLength(slotsUsed(pack));
});
