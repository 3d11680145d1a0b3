import { expect, test } from 'vitest';
import { find, monster, scene } from '../testing/scene.ts';

const DUEL = { type: 'duel', monster: 'pet' };
const ATTACK = { type: 'attack' };
const REST = { type: 'rest', monster: 'pet' };
const challenge = (target) => ({ type: 'challenge', target });
const frail = () => [monster({ stats: { health: 2 } })];
const begin = (table) =>
  table.play('ann', DUEL, 0).play('ann', challenge('bob')).play('bob', { type: 'defend', monster: 'pet' }, 0, 0);
const won = (ann, bob) => begin(scene({ ann, bob: { team: frail(), ...bob } })).play('ann', ATTACK, 2, 0);

test('a Duel reaches a step for each success, and your own card with none', () => {
  const table = scene({ ann: {}, bob: { place: 2 }, cat: { place: 3 } }).play('ann', DUEL, 2);
  expect(['bob', 'cat'].map((seat) => table.refusal('ann', challenge(seat)))).toEqual([null, 'outOfReach']);
  expect(scene({ ann: {}, bob: { place: 1 } }).play('ann', DUEL, 0).waiting).toEqual(['bob']);
});

test('a player with no able Monster, or who has defended this round, cannot be duelled', () => {
  expect(scene({ ann: {}, bob: { team: [monster({ health: 0 })] } }).refusal('ann', DUEL)).toBe('nobodyToDuel');
  const table = begin(scene({ ann: {}, cat: {}, bob: { team: frail() } })).play('ann', ATTACK, 2, 0);
  expect(table.play('cat', DUEL, 0).refusal('cat', challenge('bob'))).toBe('hasDefended');
});

test('the defender picks any able Monster', () => {
  const table = scene({ ann: {}, bob: { team: [monster({ health: 0 }), monster({ id: 'two' })] } })
    .play('ann', DUEL, 0)
    .play('ann', challenge('bob'));
  expect(table.refusal('bob', { type: 'defend', monster: 'pet' })).toBe('fainted');
  expect(table.play('bob', { type: 'defend', monster: 'two' }, 0, 0).game.battles.ann.away.monster.id).toBe('two');
});

test('the winner takes up to 2 coins, and the defender is left with no wounds', () => {
  expect(won({}, {}).game.trainers).toMatchObject({
    ann: { coins: 5, rank: 1 },
    bob: { coins: 1, team: [{ health: 2 }] },
  });
  expect(won({}, { coins: 1 }).trainer().coins).toBe(4);
});

test("an outranked challenger gains 1 Rank, once at each of the opponent's Ranks, and nobody loses Rank", () => {
  const { ann, bob } = won({}, { rank: 6 }).game.trainers;
  expect([ann.rank, bob.rank]).toEqual([2, 6]);
  expect([6, 7].map((rank) => won({ rank: ann.rank, upsets: ann.upsets }, { rank }).trainer().rank)).toEqual([2, 3]);
});

test('a defender who wins gains the coins but no Rank, and the challenger keeps the wounds', () => {
  const table = begin(scene({ ann: { rank: 5, team: frail() }, bob: {} }))
    .play('ann', ATTACK, 0, 0)
    .play('bob', ATTACK, 2, 0);
  expect(table.game.trainers).toMatchObject({ ann: { coins: 1, team: [{ health: 0 }] }, bob: { coins: 5, rank: 1 } });
});

test('escaping from a duel loses it', () => {
  expect(
    begin(scene({ ann: {}, bob: {} }))
      .play('ann', { type: 'escape' }, 1, 0)
      .told('wonDuel').seat,
  ).toBe('bob');
});

test("all at once, duels wait for the other turns, and go in seat order by the round's starting positions", () => {
  const table = scene({ ann: {}, cat: {}, bob: { team: frail() }, dan: {} }, { options: { pace: 'allAtOnce' } });
  table.play('bob', { type: 'travel', monster: 'pet' }, 3).play('bob', { type: 'move', to: 3 });
  for (const seat of ['cat', 'ann']) table.play(seat, DUEL, 0).play(seat, challenge('bob'));
  expect(table.waiting).toEqual(['dan']);
  table.play('dan', REST).play('bob', { type: 'defend', monster: 'pet' }, 0, 0).play('ann', ATTACK, 2, 0);
  expect([table.told('duelLapsed').seat, table.game.round]).toEqual(['cat', 2]);
});

test("all at once, a duel pays by the round's starting Ranks", () => {
  const table = scene({ ann: {}, bob: { team: frail() } }, { options: { pace: 'allAtOnce' } });
  table.meet(find({ stats: { health: 1 } }, {}), 'bob').play('bob', ATTACK, 1, 0);
  begin(table).play('ann', ATTACK, 2, 0);
  expect(table.game.trainers).toMatchObject({ ann: { rank: 1 }, bob: { rank: 2 } });
});
