import { expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

const study = (skill) => ({ type: 'study', monster: 'pet', skill });

test.each([
  [3, 2],
  [4, 3],
  [11, 6],
])('Study from %id costs %i coins: half the new size, rounded up', (urban, coins) => {
  const table = (purse) => scene({ ann: { coins: purse, skills: { urban, country: 3, training: 7 } } });
  expect(table(coins).play('ann', study('urban')).trainer()).toMatchObject({ coins: 0, skills: { urban: urban + 1 } });
  expect(table(coins - 1).refusal('ann', study('urban'))).toBe('needsCoins');
});

test('a skill stops at 12d', () => {
  expect(
    scene({ ann: { coins: 9, skills: { urban: 12, country: 3, training: 7 } } }).refusal('ann', study('urban')),
  ).toBe('topSkill');
});
