import { expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

test('a Monster may be renamed while you wait, but not to nothing', () => {
  const table = scene({ bob: {}, ann: {} }).play('ann', { type: 'rename', monster: 'pet', name: 'Biscuit' });
  expect(table.trainer().team[0].name).toBe('Biscuit');
  expect(table.refusal('ann', { type: 'rename', monster: 'pet', name: '' })).toBe('outOfRange');
});
