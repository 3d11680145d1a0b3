import { expect, test } from 'vitest';
import { upgradeBetween } from '../../../core/upgrades.ts';
import { frozen } from '../../../testing/random-play.ts';
import { Frontier } from '../../testing/frontier.ts';
import { campaignUpgrades } from '../stored.ts';
import older from './trail.fixture.json' with { type: 'json' };

const upgrade = (game) => upgradeBetween(campaignUpgrades, 2).state(frozen(game));
const inTown = { ...older, seats: ['eve'], trainers: { eve: older.trainers.eve }, battles: {}, beacons: {} };

test('an old campaign’s feud opens next month, and its first slide comes the month after', () => {
  const game = new Frontier(upgrade({ ...inTown, month: 5 })).loose();
  expect(game.game.story.feud).toBeNull();
  expect(game.endMonth().told('chapterOpened')).toMatchObject({ number: 1 });
  expect(game.playerView('eve').own.story.audiences[0]).toMatchObject({ at: 'town' });
  expect(game.endMonth().told('ruinUncovered')).toBeDefined();
});

test.each([
  [1, [3, 3, 4, 4]],
  [5, [3, 3, 3, 3]],
  [14, [2, 2, 2, 2]],
])('in month %i, the chapters are cut to %j months', (month, months) => {
  expect(upgrade({ ...older, month }).script.months).toEqual(months);
});

test('the same campaign is always given the same story, and one that is over is given none', () => {
  expect(upgrade(older).script).toEqual(upgrade(older).script);
  expect(upgrade({ ...older, phase: 'over' })).toMatchObject({ script: null, story: { feud: null } });
});

test('a trainer who knew the answer already comes into its legacy next month', () => {
  const { eve } = older.trainers;
  const trainers = { eve: { ...eve, knows: { ...eve.knows, answer: older.wilds.answer } } };
  expect(new Frontier(upgrade({ ...inTown, trainers })).loose().endMonth().told('inherited')).toMatchObject({
    seat: 'eve',
  });
});
