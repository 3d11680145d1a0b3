import { expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

test('Make money pays 3 coins for each 4, 5 or 6, and ends the turn', () => {
  const table = scene({ ann: {}, bob: {} }).play('ann', { type: 'makeMoney', monster: 'pet' }, [2, 3, 4, 5, 6]);
  expect([table.trainer().coins, table.waiting]).toEqual([12, ['bob']]);
});
