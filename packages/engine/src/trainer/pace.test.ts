import { expect, test } from 'vitest';
import { monsterTrainer } from './ruleset.ts';
import { find, finish, scene } from './testing/scene.ts';

const REST = { type: 'rest', monster: 'pet' };
const AT_ONCE = { options: { pace: 'allAtOnce', titleMatch: false } };
const winRank = (table, seat) => finish(table.meet(find({ health: 1 }, { rank: 10 }), undefined, seat), seat, 0);

test('in turn, players take one option each, in order', () => {
  const table = scene({ ann: {}, bob: {} });
  expect(table.refusal('bob', REST)).toBe('notYourTurn');
  expect(table.play('ann', REST).waiting).toEqual(['bob']);
  expect([table.play('bob', REST).waiting, table.game.round]).toEqual([['ann'], 2]);
});

test('in turn, the first to reach the Champion Rank wins at once', () => {
  const table = winRank(scene({ ann: { rank: 9 }, bob: { rank: 9 } }, { options: { titleMatch: false } }), 'ann');
  expect(monsterTrainer.outcome(table.game)).toEqual({ winners: ['ann'] });
  expect(table.refusal('bob', REST)).toBe('gameOver');
});

test('all at once, everyone takes one turn a round at the same time', () => {
  const table = scene({ ann: {}, bob: {} }, AT_ONCE);
  expect(table.waiting).toEqual(['ann', 'bob']);
  expect(table.play('bob', REST).refusal('bob', REST)).toBe('notYourTurn');
});

test("all at once, the Champion's round is played out, and a tie is shared", () => {
  const table = winRank(scene({ ann: { rank: 9 }, bob: { rank: 9 }, cat: {} }, AT_ONCE), 'bob');
  expect(monsterTrainer.outcome(winRank(table, 'ann').game)).toBeNull();
  expect(monsterTrainer.outcome(table.play('cat', REST).game)).toEqual({ winners: ['ann', 'bob'] });
});
