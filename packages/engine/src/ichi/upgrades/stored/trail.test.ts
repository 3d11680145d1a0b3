import { expect, test } from 'vitest';
import { upgradeBetween } from '../../../core/upgrades.ts';
import { frozen } from '../../../testing/random-play.ts';
import { LORE } from '../../content/base.ts';
import { Frontier } from '../../testing/frontier.ts';
import { trailShown } from '../shown/trail.ts';
import { campaignUpgrades } from '../stored.ts';
import older from './trail.fixture.json' with { type: 'json' };

// Version 2 wrote it, with Ann at a cliff, Bob in camp, Cat at a plea, Dan fighting a threat, and Eve in town.
const upgraded = () => new Frontier(upgradeBetween(campaignUpgrades, 2).state(frozen(older))).loose();
const FIRST = { type: 'approach', index: 0 };

test('an old campaign gets today’s scenes, and keeps those that a pack or a player added', () => {
  const { lore } = upgraded().game;
  expect(Object.keys(lore.encounters)).toEqual(expect.arrayContaining(['cliff', ...Object.keys(LORE.encounters)]));
  expect([lore.pleas, lore.threats, lore.rescues]).toEqual([LORE.pleas, LORE.threats, LORE.rescues]);
});

test('a meeting in hand keeps its odds, says its stakes, and plays on', () => {
  const game = upgraded();
  expect(game.trainer().expedition.leg.meeting.prospects[0]).toMatchObject({
    check: older.trainers.ann.expedition.leg.meeting.prospects[0].check,
    pass: [{ is: 'xp', amount: 1 }],
    fail: [{ is: 'injury' }],
  });
  expect(game.trainer().knows.met).toEqual({ cliff: 1 });
  expect(game.play('ann', FIRST, 1).told('camped').rested).toBe(true);
});

test('a camp in hand is the player’s to make, and the morning then passes by itself', () => {
  expect(upgraded().play('bob', { type: 'camp', eat: true, fire: false }).told('dayBroke').day).toBe(2);
});

test('a plea under way can be finished, or failed and tried again', () => {
  expect(upgraded().play('cat', FIRST, 1).trainer('cat')).toMatchObject({ rank: 5, expedition: null });
  expect(upgraded().play('cat', FIRST, 6).trainer('cat').expedition.leg.meeting.prospects[0].label).toBe('Try again');
});

test('a fight with a threat still settles it, and the same notice is a set piece for the next trainer', () => {
  const game = upgraded().do((move) => {
    for (const id of Object.keys(move.game.battles))
      move.edit('battles', id).result = { how: 'defeated', winner: 'home' };
  });
  expect(game.advance().trainer('dan')).toMatchObject({ rank: 10, expedition: null });
  expect(game.play('eve', { type: 'answerCall', call: 'threat' }).told('met').kind).toBe('threat');
});

test('a replay’s notices are upgraded as the save’s are', () => {
  const [event] = trailShown.event({ type: 'callPosted', call: older.calls.plea });
  expect(event.call).toEqual(upgraded().game.calls.plea);
});
