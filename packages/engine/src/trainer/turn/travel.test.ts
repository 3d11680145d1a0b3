import { expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

const setOut = (hits) => scene({ ann: { place: 3 } }).play('ann', { type: 'travel', monster: 'pet' }, hits);
const reach = (hits) =>
  Array.from({ length: 16 }, (_, to) => to).filter((to) => !setOut(hits).refusal('ann', { type: 'move', to }));

test('Travel moves up to an orthogonal step for each success, and one more', () => {
  expect(reach(1)).toEqual([1, 2, 3, 6, 7, 11]);
  const table = setOut(1).play('ann', { type: 'move', to: 11 });
  expect([table.trainer().place, table.told('moved').path]).toEqual([11, [3, 7, 11]]);
});

test('one step is always allowed', () => expect(reach(0)).toEqual([2, 3, 7]));
