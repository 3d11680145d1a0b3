import { expect, test } from 'vitest';
import { find, monster, scene } from '../testing/scene.ts';

const teamOf = (...ids) => ids.map((id) => monster({ id, name: id, base: 2 }));
const friends = (bob = {}) =>
  scene({ ann: { team: teamOf('a1', 'a2') }, bob: { team: teamOf('b1'), ...bob }, cat: {} });
const offer = (give, take, coins = 0) => ({ type: 'offerTrade', target: 'bob', give, take, coins });
const answer = (accept, number = 1) => ({ type: 'answerTrade', from: 'ann', offer: number, accept });
const holdings = (table) =>
  ['ann', 'bob'].map((seat) => `${table.trainer(seat).team.map(({ id }) => id)} ${table.trainer(seat).coins}`);
const rest = (table, seat) => table.play(seat, { type: 'rest', monster: table.trainer(seat).team[0].id });

test('an offer holds nobody up, and accepting it swaps the Monsters and the coins', () => {
  const table = friends().play('ann', offer('a2', 'b1', 2));
  expect([table.waiting, holdings(table)]).toEqual([['ann'], ['a1,a2 3', 'b1 3']]);
  expect([holdings(table.play('bob', answer(true))), table.game.offers]).toEqual([['a1,b1 1', 'a2 5'], {}]);
});

test('a Monster may be sold for coins', () => {
  expect(
    holdings(
      friends()
        .play('ann', offer('a2', null, -3))
        .play('bob', answer(true)),
    ),
  ).toEqual(['a1 6', 'b1,a2 0']);
});

test('nobody is left with no Monster, with too many, or in debt', () => {
  expect(friends().refusal('ann', offer(null, 'b1', 3))).toBe('lastMonster');
  expect(friends({ team: teamOf(...'123456') }).refusal('ann', offer('a2', null))).toBe('outOfRange');
  expect([4, -4].map((coins) => friends().refusal('ann', offer('a2', 'b1', coins)))).toEqual([
    'outOfRange',
    'outOfRange',
  ]);
});

test('only the player who was asked can answer', () => {
  expect(friends().play('ann', offer('a2', 'b1')).refusal('cat', answer(true))).toBe('notYourTurn');
});

test('an offer that has been replaced, or whose Monster or coins have gone, cannot be accepted', () => {
  const offered = () => friends().play('ann', offer('a2', 'b1', 3));
  expect(offered().play('ann', offer('a1', 'b1')).refusal('bob', answer(true))).toBe('offerStale');
  expect(offered().play('ann', { type: 'ranch', monster: 'a2' }).refusal('bob', answer(true))).toBe('offerStale');
  expect(offered().play('ann', { type: 'study', skill: 'country' }).refusal('bob', answer(true))).toBe('needsCoins');
});

test('a trade waits for a battle, a title match and the Active Monster’s turn', () => {
  expect(friends().play('ann', offer('a2', 'b1')).meet(find()).refusal('bob', answer(true))).toBe('inBattle');
  expect(friends().play('ann', offer('a1', 'b1')).offer('ann', find()).refusal('bob', answer(true))).toBe(
    'activeMonster',
  );
  expect(
    friends({ legs: [{ monster: 'b1', foe: 'x' }] })
      .play('ann', offer('a2', 'b1'))
      .refusal('bob', answer(true)),
  ).toBe('inTitleMatch');
});

test('an offer ends when it is declined or withdrawn, when either resigns, or after the next round', () => {
  const offered = () => friends().play('ann', offer('a2', 'b1'));
  const round = (table) => ['ann', 'bob', 'cat'].reduce(rest, table);
  expect(Object.keys(round(offered()).game.offers)).toEqual(['ann']);
  for (const table of [
    offered().play('bob', answer(false)),
    offered().play('ann', { type: 'withdrawTrade' }),
    offered().act({ by: 'system', command: { type: 'resign', seat: 'bob' } }),
    round(round(offered())),
  ]) {
    expect([table.game.offers, holdings(table)]).toEqual([{}, ['a1,a2 3', 'b1 3']]);
  }
});
