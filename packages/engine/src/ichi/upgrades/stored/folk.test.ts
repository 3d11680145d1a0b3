import { expect, test } from 'vitest';
import { upgradeBetween } from '../../../core/upgrades.ts';
import { frozen } from '../../../testing/random-play.ts';
import { checkFor } from '../../check.ts';
import { Frontier } from '../../testing/frontier.ts';
import { ichiUpgrades } from '../shown.ts';
import { campaignUpgrades } from '../stored.ts';
import older from './trail.fixture.json' with { type: 'json' };

// Version 2 wrote it, with four trainers in the middle of something and Eve in town.
const upgraded = (game) => new Frontier(upgradeBetween(campaignUpgrades, 2).state(frozen(game))).loose();

test('the next move of an old campaign deals everyone a rival of their own, and sends the season’s callers', () => {
  const game = upgraded({ ...older, month: 6 }).play('eve', { type: 'job' });
  const folk = game.game.seats.map((seat) => game.trainer(seat).folk);
  expect(new Set(folk.map(({ rival }) => rival.temperament)).size).toBe(folk.length);
  expect(folk.map(({ visits }) => Object.keys(visits).length)).toEqual(folk.map(() => 2));
  expect(game.refusal('ann', { type: 'reply', visit: 'rival', index: 0 })).toBe('notNow');
  expect(game.play('eve', { type: 'reply', visit: 'rival', index: 0 }).told('battleBegan')).toBeDefined();
});

test('a friend made under the old rules teaches a check', () => {
  const characters = { rangerOdessaPike: { name: 'Pike', about: '', look: 411, meetings: 2, friend: true } };
  const { eve } = older.trainers;
  const game = upgraded({
    ...older,
    trainers: { ...older.trainers, eve: { ...eve, knows: { ...eve.knows, characters } } },
  });
  const { bonuses } = checkFor(game.game.almanac, game.trainer('eve'), 'camp');
  expect(bonuses).toContainEqual({ why: 'friend', amount: 1, name: 'Pike’s lesson' });
});

test('an old replay gains the new rulings, as its save does', () => {
  const open = upgradeBetween(ichiUpgrades, 2).open(frozen({ ...older, calls: {}, battles: {}, trainers: {} }));
  expect(open.rulings.rivalEdge).toEqual(upgraded(older).game.rulings.rivalEdge);
  expect(open.rulings.rivalEdge).toBeDefined();
});
