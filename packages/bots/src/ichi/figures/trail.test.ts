import { seededRandom } from '@monster-trainer/engine/core';
import { USUAL_ROUTINE } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { frontier, legamon, MILLBROOK } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { isChore, TrailTally } from './trail.ts';

const setOut = (day, ann = {}) =>
  frontier(
    { ann: { place: MILLBROOK, pack: { kebble: 6, tent: 1 }, ...ann }, bob: {} },
    { rulings: { happenings: { trail: { [day]: 1 } }, weather: { thaw: { clear: 1 } } } },
  )
    .loose()
    .play('ann', { type: 'travel', route: 'pass' });

test('a camp or a morning is a chore unless something is at stake, and so is ending a spent month', () => {
  const supper = { type: 'camp', eat: true, fire: false };
  const hurt = setOut('quiet', { routine: USUAL_ROUTINE, team: [legamon({ hp: 2 })] });
  const month = (minor) => frontier({ ann: { took: { major: true, minor } } }).playerView();
  expect(isChore(setOut('quiet').playerView(), supper)).toBe(true);
  expect(isChore(setOut('quiet').play('ann', supper).playerView(), { type: 'pressOn' })).toBe(true);
  expect(isChore(hurt.playerView(), { type: 'pressOn' })).toBe(false);
  expect([true, false].map((minor) => isChore(month(minor), { type: 'endMonth' }))).toEqual([true, false]);
});

async function tallied(...games) {
  const tally = new TrailTally();
  const { ann } = tally.watching({ ann: { decide: async () => ({ type: 'approach', index: 0 }) } });
  for (const { game } of games) await ann.decide(ichiPlains.view(game, 'ann'), seededRandom(1));
  return tally.result(games[0].game);
}

test('a scene is even only at 3 in 6, and help that costs is counted apart', async () => {
  const counts = await tallied(
    setOut('trap'),
    setOut('trap', { pack: { rope: 1 } }),
    setOut('trap', { knack: 'climber' }),
  );
  expect(counts).toMatchObject({ scenes: 3, even: 1, evenAided: 2 });
});

test('a scene met twice is a repeat, unless it is the route’s own hazard', async () => {
  expect((await tallied(setOut('trap'), setOut('trap'))).sightsAgain).toBe(1);
  expect((await tallied(setOut('hazard'), setOut('hazard'))).sightsAgain).toBe(0);
});
