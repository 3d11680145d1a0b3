import { expect, test } from 'vitest';
import { legamon, SMALL_WILDS } from '../testing/frontier.ts';
import { FIRST, meeting, sure } from './trail.fixture.ts';

const after = (effects, ann = {}, ...dice) =>
  meeting({ approaches: [sure(...effects)] }, ann).play('ann', FIRST, ...dice);

test('overcoming an obstacle pays 1 XP to the legamon that helped', () => {
  const team = [legamon(), legamon({ id: 'b', moves: ['scramble'] })];
  expect(meeting({}, { team }).play('ann', FIRST, 2).trainer().team).toMatchObject([{ xp: 0 }, { xp: 1 }]);
});

test('helping a homesteader pays 5 Rank, and 1d6 × 50c or an item', () => {
  expect(after([{ is: 'helped' }], {}, 3, 4).trainer()).toMatchObject({ rank: 5, money: 1200 });
  expect(after([{ is: 'helped' }], {}, 2, 4).trainer()).toMatchObject({ rank: 5, money: 1000, pack: { rope: 1 } });
});

test('a remnant of the past pays 5 XP, and is one of the mystery’s relics', () => {
  const game = after([{ is: 'remnant' }]);
  expect(game.trainer().team[0].xp).toBe(5);
  expect(game.told('remnant').passage.text).toBe('A clay bell.');
});

test.each(['remnant', 'helped'])('a designed item that is waiting turns up with “%s”', (is) => {
  const waiting = [{ id: 'd', author: 'bob', kind: 'item', name: 'Spade', about: '', tag: 'dig' }];
  const game = meeting({ approaches: [sure({ is })] }, {}, { wilds: { ...SMALL_WILDS, waiting } }).play('ann', FIRST);
  expect(game.trainer().pack['curio:d']).toBe(1);
});

test('harm on the trail leaves the lead 1 hp', () => {
  expect(after([{ is: 'hurt', hp: 99 }]).trainer().team[0].hp).toBe(1);
});

test('Matches are lost by the box, and an empty pack loses nothing', () => {
  expect(after([{ is: 'loseItem' }], { pack: { matches: 8 } }).trainer().pack).toEqual({ matches: 2 });
  expect(after([{ is: 'loseItem' }], { pack: {} }).told('mislaid')).toBeUndefined();
});

test.each([
  ['pit', 'pit', {}],
  ['taken', 'bandits', {}],
  ['injury', 'injuries', { injuries: 2 }],
])('“%s” leaves a trainer Stuck and Helpless, with no battle to follow', (is, cause, ann) => {
  const game = after([{ is }, { is: 'battle', foe: 'angry' }], ann);
  expect(game.trainer()).toMatchObject({ expedition: null, plight: { cause, route: 'pass', beacon: null } });
  expect(game.battle()).toBeUndefined();
  expect(game.heardBy(null)).toEqual(['stuck']);
});
