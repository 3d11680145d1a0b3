import { expect, test } from 'vitest';
import { find, scene } from './testing/scene.ts';

const REST = { type: 'rest', monster: 'pet' };
const LAST_ROUND = { by: 'referee', command: { type: 'callLastRound' } };
const system = (type, seat) => ({ by: 'system', command: { type, seat } });

test('after the last round, which follows the one under way, the highest Rank wins', () => {
  const table = scene({ ann: {}, bob: { rank: 2 } }).act(LAST_ROUND);
  expect(table.refusal(LAST_ROUND)).toBe('lastRoundCalled');
  expect(table.play('ann', REST).play('bob', REST).play('ann', REST).game.phase).toBe('playing');
  expect(table.play('bob', REST).game.winners).toEqual(['bob']);
});

test('a call that names its last round is refused once that round has begun', () => {
  const table = scene({ ann: {}, bob: {} });
  const call = (round) => ({ by: 'referee', command: { type: 'callLastRound', round } });
  const next = table.game.round + 1;
  expect(table.play('ann', REST).play('bob', REST).refusal(call(next))).toBe('otherRound');
  expect(table.act(call(next + 1)).game.lastRound).toBe(next + 1);
});

test('a game seats at most 8, and nobody twice', () => {
  const table = scene(Object.fromEntries([...'abcdefgh'].map((seat) => [seat, {}])));
  expect(['i', 'a'].map((seat) => table.refusal(system('lateJoin', seat)))).toEqual(['noSeatFree', 'notNow']);
});

test('play passes on from whoever resigns, and the last player left wins', () => {
  const table = scene({ ann: {}, bob: {}, cat: {} }).meet(find()).act(system('resign', 'ann'));
  expect([table.waiting, table.game.battles, table.refusal('ann', REST)]).toEqual([['bob'], {}, 'notPlaying']);
  expect(table.act(system('resign', 'bob')).game.winners).toEqual(['cat']);
});

test('a duel with whoever resigns is called off, with any sealed move, and a challenger has the turn back', () => {
  const duelling = () =>
    scene({ ann: {}, bob: {}, cat: {} })
      .play('ann', { type: 'duel', monster: 'pet', target: 'bob' }, 0)
      .play('ann', { type: 'guard' });
  const left = (seat) => {
    const { waiting, game } = duelling().act(system('resign', seat));
    return [waiting, game.battles, game.sealed];
  };
  expect([left('bob'), left('ann')]).toEqual([
    [['ann'], {}, {}],
    [['bob'], {}, {}],
  ]);
});
