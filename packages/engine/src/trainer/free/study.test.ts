import { expect, test } from 'vitest';
import { scene, WILDERNESS } from '../testing/scene.ts';

const STUDY = { type: 'study', skill: 'urban' };
const pupil = (urban, coins, place = 0) =>
  scene({ ann: { coins, place, skills: { urban, country: 3, training: 7 } }, bob: {} });

test.each([
  [3, 2],
  [4, 3],
  [11, 6],
])('in an academy, Study from %id costs %i coins and no turn', (urban, coins) => {
  const table = pupil(urban, coins).play('ann', STUDY);
  expect([table.trainer(), table.waiting]).toMatchObject([{ coins: 0, skills: { urban: urban + 1 } }, ['ann']]);
  expect(pupil(urban, coins - 1).refusal('ann', STUDY)).toBe('needsCoins');
});

test('Study needs a city, and a skill stops at 12d', () => {
  expect([pupil(3, 9, WILDERNESS), pupil(12, 9)].map((table) => table.refusal('ann', STUDY))).toEqual([
    'needsCity',
    'topSkill',
  ]);
});
