import { expect, test } from 'vitest';
import { checkFor } from '../check.ts';
import { DAY, FIRST, PASS, trail } from '../expedition/trail.fixture.ts';
import { SMALL_LORE } from '../testing/frontier.ts';
import { folkFrontier, MABEL, reply } from './folk.fixture.ts';

const calledOn = () => folkFrontier({ caller: true }, undefined, { month: 2 });
const visitOf = (game) => game.playerView().trainer.folk.visits.mabel;
const nextSeason = (game) => game.endMonth().endMonth().endMonth();

test('somebody calls in the second month of each season, even on a trainer who does nothing', () => {
  const game = folkFrontier({ caller: true });
  expect(visitOf(game)).toBeUndefined();
  expect(visitOf(game.endMonth())).toMatchObject({ title: 'One', recall: '' });
  game.play('ann', reply('mabel', 2));
  expect(game.trainer().took).toEqual({ major: false, minor: false });
  expect(visitOf(game.endMonth().endMonth())).toBeUndefined();
  expect(visitOf(game.endMonth()).title).toBe('Two');
});

test('a trainer made in the last month of a season is still called on', () => {
  const game = folkFrontier({ caller: true }, { ann: null, bob: {} }, { month: 3 });
  game.play('ann', game.choices()[0].command);
  expect(visitOf(game).title).toBe('One');
});

test('a caller holds up nothing, and waits with the same scene for as long as it takes', () => {
  const game = calledOn().play('ann', { type: 'endMonth' });
  expect([game.waiting, game.refusal('ann', reply('mabel', 2))]).toEqual([['bob'], 'notNow']);
  game.system({ type: 'officials', officials: { host: 'bob', referee: false } }).order({ type: 'closeMonth' });
  expect(game.game.month).toBe(3);
  expect(visitOf(nextSeason(game)).title).toBe('One');
});

test('what was chosen, and how it went, changes what is said and offered next time', () => {
  const next = (...played) => visitOf(nextSeason(calledOn().play('ann', ...played)));
  const offer = ({ recall, replies }) => [recall, replies.map(({ label }) => label)];
  expect(offer(next(reply('mabel', 0), 1))).toEqual(['You dug well.', ['Ask for the spade', 'Fill']]);
  expect(offer(next(reply('mabel', 0), 6))).toEqual(['You dug badly.', ['Fill']]);
  expect(next(reply('mabel', 2)).recall).toContain('has not forgotten “One”');
});

test('a character on the trail remembers too, in a later month, and is not met once their story is over', () => {
  const lore = { ...SMALL_LORE, characters: { mabel: { ...MABEL, role: 'wanderer' } } };
  const setOut = (month, knows) =>
    trail('character', { knows }, { month, lore, rulings: { storyWeight: 1 } })
      .loose()
      .play('ann', PASS, ...DAY);
  const { knows } = setOut(1, {}).play('ann', FIRST, 1).trainer();
  expect(setOut(1, knows).told('met')).toBeUndefined();
  const again = setOut(2, knows);
  expect(again.told('met').text).toBe('You dug well. She has a hole to fill.');
  expect(again.play('ann', FIRST).trainer().pack.rope).toBe(1);
  expect(setOut(3, again.trainer().knows).told('met')).toBeUndefined();
});

test('a reply pays just what it showed, and the story behind it is not sent', () => {
  const game = calledOn();
  expect(visitOf(game).replies[0]).toMatchObject({ success: [{ is: 'money', amount: 100 }], failure: [] });
  expect(JSON.stringify(game.playerView())).not.toContain('Dug.');
  expect(game.refusal('ann', reply('mabel', 1))).toBe('needsMoney');
  expect(game.refusal('ann', reply('mabel', 9))).not.toBeNull();
  expect(game.play('ann', reply('mabel', 0), 1).trainer().money).toBe(1100);
  expect(game.heardBy('bob')).toEqual([]);
  expect(calledOn().play('ann', reply('mabel', 0), 6).trainer().injuries).toBe(0);
});

test('a friend is worth the printed XP, and +1 to the check that they teach', () => {
  const game = nextSeason(calledOn().play('ann', reply('mabel', 2)));
  const target = () => checkFor(game.game.almanac, game.trainer(), 'dig').target;
  const before = target();
  game.play('ann', reply('mabel', 0));
  expect([target(), game.trainer().team[0].xp]).toEqual([before + 1, 1]);
});

test('what would only make a friend of a friend brings a rumour', () => {
  const game = nextSeason(nextSeason(calledOn().play('ann', reply('mabel', 2))).play('ann', reply('mabel', 0)));
  expect(visitOf(game).replies[0].success).toEqual([{ is: 'rumour' }]);
});
