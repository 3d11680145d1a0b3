import { expect, test } from 'vitest';
import { monsterTrainer } from '../ruleset.ts';
import { find, finish, monster, scene } from '../testing/scene.ts';

const [ATTACK, GUARD] = [{ type: 'attack' }, { type: 'guard' }];
const REST = { type: 'rest', monster: 'pet' };
const AT_ONCE = { options: { pace: 'allAtOnce' } };
const duel = (target) => ({ type: 'duel', monster: 'pet', target });
const frail = () => [monster({ health: 1 })];
const begun = (ann = {}, bob = {}, crowd = 0) => scene({ ann, bob, cat: {} }).play('ann', duel('bob'), crowd);
const knockOut = (table) => table.play('bob', ATTACK).play('ann', ATTACK, 1, 0);

test('a duel reaches a step for each die of Urban, with no roll', () => {
  const table = scene({ ann: { skills: { urban: 3, country: 5, training: 7 } }, bob: { place: 3 }, cat: { place: 7 } });
  expect(table.refusal('ann', duel('cat'))).toBe('outOfReach');
  expect(table.play('ann', duel('bob'), 0).waiting).toEqual(['ann', 'bob']);
});

test('the crowd pays the challenger 3 coins for each success of Urban', () => {
  expect(begun({}, {}, 4).trainer().coins).toBe(15);
});

test('a defender with several able Monsters picks one, and a player with none cannot be duelled', () => {
  const team = [monster({ health: 0 }), monster({ id: 'two' }), monster({ id: 'three' })];
  const table = scene({ ann: {}, bob: { team } }).play('ann', duel('bob'));
  expect(table.refusal('bob', { type: 'defend', monster: 'pet' })).toBe('fainted');
  expect(table.play('bob', { type: 'defend', monster: 'two' }, 0).game.battles.ann.away.monster.id).toBe('two');
  expect(scene({ ann: {}, bob: { team: team.slice(0, 1) } }).refusal('ann', duel('bob'))).toBe('cannotDefend');
});

test('a chosen move is in no event and no view but its own seat’s, and cannot be changed', () => {
  const after = (command) => begun({}, { team: [monster({ stats: { wildness: 1 } })] }).play('bob', command);
  const [guarded, wild] = [after(GUARD), after({ ...ATTACK, wild: true })];
  for (const viewer of ['ann', 'cat', null]) {
    expect(monsterTrainer.view(guarded.game, viewer)).toEqual(monsterTrainer.view(wild.game, viewer));
  }
  expect(guarded.events).toEqual(wild.events);
  expect(monsterTrainer.view(guarded.game, 'bob').secret).toEqual(GUARD);
  expect([guarded.waiting, guarded.refusal('bob', ATTACK)]).toEqual([['ann'], 'notYourTurn']);
});

test('after three rounds whoever took less damage wins 4 marks, and nobody keeps wounds or loses coins', () => {
  const table = begun({ rank: 3 });
  table.play('ann', ATTACK).play('bob', GUARD, 0, 3).play('bob', ATTACK).play('ann', ATTACK, 1, 1, 0, 0);
  table.play('ann', GUARD).play('bob', GUARD);
  expect(table.told('battleEnded').result).toEqual({ how: 'outscored', side: 'home' });
  expect(table.game.trainers).toMatchObject({
    ann: { coins: 3, team: [{ health: 8, marks: 0 }] },
    bob: { coins: 3, rank: 1, team: [{ health: 8, marks: 4 }] },
  });
  expect(table.game.sealed).toEqual({});
});

test('a challenger who beats a higher Rank gains 1, and nobody loses any', () => {
  const ranks = (rank) =>
    Object.values(knockOut(begun({}, { rank, team: frail() })).game.trainers).map((trainer) => trainer.rank);
  expect([ranks(1), ranks(6)]).toEqual([
    [1, 1, 1],
    [2, 6, 1],
  ]);
});

test('escaping from a duel loses it', () => {
  expect(begun().play('ann', { type: 'escape' }).play('bob', GUARD, 1, 0).told('wonDuel').seat).toBe('bob');
});

test('a defender has a truce for the rest of the round and two more', () => {
  const table = knockOut(begun({}, { team: frail() })).play('bob', REST);
  for (let round = 1; round <= 3; round++) {
    expect(table.refusal('cat', duel('bob'))).toBe('hasDefended');
    table.play('cat', REST).play('ann', REST).play('bob', REST);
  }
  expect(table.play('cat', duel('bob'), 0).waiting).toEqual(['cat', 'bob']);
});

test('all at once, the lower Rank has the duel whoever asked first, and the other has the turn back', () => {
  const table = scene({ cat: { rank: 2 }, ann: {}, bob: {} }, AT_ONCE)
    .play('cat', duel('bob'))
    .play('ann', duel('bob'));
  expect(table.play('bob', REST, 0).told('duelLapsed')).toMatchObject({ seat: 'cat', turnBack: true });
  expect([table.waiting.toSorted(), table.refusal('cat', duel('ann'))]).toEqual([
    ['ann', 'bob', 'cat'],
    'duelCalledOff',
  ]);
});

test('all at once, a duel waits only for its defender’s turn, and pays by the Ranks as the round began', () => {
  const table = scene({ ann: {}, bob: { team: frail() }, cat: {} }, AT_ONCE).play('ann', duel('bob'));
  table.meet(find(), undefined, 'cat').meet(find({ health: 1 }, {}), undefined, 'bob');
  finish(table, 'bob', 0, 0).play('bob', ATTACK).play('ann', ATTACK, 3, 0);
  expect([table.waiting, table.trainer('ann').rank, table.trainer('bob').rank]).toEqual([['cat'], 1, 2]);
});
