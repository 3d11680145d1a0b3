import { expect, test } from 'vitest';
import { monster, scene, WILDERNESS } from '../testing/scene.ts';

const rested = (place, ...dice) =>
  scene({ ann: { place, team: [monster({ health: 1 }), monster({ id: 'two', health: 0 })] } })
    .play('ann', { type: 'rest', monster: 'pet' }, ...dice)
    .trainer()
    .team.map(({ health }) => health);

test('a Rest in a city heals the team fully', () => expect(rested(0)).toEqual([8, 8]));

test("a Rest in the wilderness heals Country's successes, at least 1, on top of the turn's 2", () => {
  expect(rested(WILDERNESS, 3)).toEqual([6, 5]);
  expect(rested(WILDERNESS, 0)).toEqual([4, 3]);
});
