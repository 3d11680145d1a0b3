import { expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

test('Train gives 4 marks and one for each success, and ends the turn', () => {
  const table = scene({ ann: {}, bob: {} }).play('ann', { type: 'train', monster: 'pet' }, 4);
  expect([table.trainer().team, table.waiting]).toMatchObject([[{ marks: 8 }], ['bob']]);
});
