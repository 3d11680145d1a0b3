import { expect, test } from 'vitest';
import { scene, scriptedDice } from './scene.ts';

test('scripted dice fail when they run out, do not fit or are left over', () => {
  expect(() => scriptedDice([]).roll('ann', 1, 6)).toThrow('run out');
  expect(() => scriptedDice([3]).roll('ann', 2, 6)).toThrow('does not fit');
  expect(() => scene({ ann: {} }).play('ann', { type: 'makeMoney', monster: 'pet' }, 1, 1)).toThrow('left over');
});
