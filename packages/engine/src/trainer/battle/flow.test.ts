import { expect, test } from 'vitest';
import { monsterTrainer } from '../ruleset.ts';
import { find, monster, scene, TELL } from '../testing/scene.ts';
import { afterBlow } from './battle.ts';
import { likelyMoves } from './tells.ts';

const GUARD = { type: 'guard' };
const facing = (own, foe, rival, tell) =>
  scene({ ann: { team: [monster(own)] }, bob: {} }).meet(find(foe, rival), tell);
const tellsOf = (foe, rival) =>
  [1, 2, 3, 4, 5, 6].map((face) => facing({}, foe, rival, [face]).game.battles.ann.tell[0]).join('');

test('a Monster’s best stat gives its temperament, and a d6 its move', () => {
  expect([{}, { defending: 7 }, { dashing: 7 }].map((stats) => tellsOf({ stats }))).toEqual([
    'aaagoa',
    'gggaog',
    'oooago',
  ]);
  expect(tellsOf({ special: 'stunning' })).toBe('aaagos');
});

test('a skittish wild Monster tries to Escape at a third of its Health, and a rival’s never does', () => {
  const hurt = (health) => ({ health, stats: { dashing: 7, health: 9 } });
  expect([tellsOf(hurt(4)), tellsOf(hurt(3)), tellsOf(hurt(3), {})]).toEqual(['oooago', 'eeeage', 'oooago']);
});

test.each([
  [0, 2, 'attack', 'feint'],
  [0, 3, 'guard', null],
  [2, 4, 'outflank', 'read'],
  [2, 5, 'guard', null],
])('at Fame %i, a rival who shows Guard and rolls %i answers a Guard with %s', (fame, face, move, bluff) => {
  const rolls = move === 'guard' ? [] : [0, 0];
  const table = facing({ fame }, {}, {}, TELL.guard).play('ann', GUARD, [face], ...rolls, TELL.attack);
  expect(table.told('revealed')).toMatchObject({ tell: 'guard', plays: { away: { type: move } }, bluff });
});

test('a player is told the chances of what a tell may turn into', () => {
  const likely = (...foe) => {
    const { game } = facing({ fame: 1 }, ...foe);
    return likelyMoves(game.rulings, game.battles.ann, 'home', 'attack').map(({ move, chance }) => [move, chance * 6]);
  };
  expect(likely({})).toEqual([['attack', 6]]);
  expect(likely({}, {})).toEqual([
    ['attack', 3],
    ['outflank', 2],
    ['guard', 1],
  ]);
});

test('only the four Specials that attack can be used, and only a wild Monster can be caught', () => {
  expect(facing({ special: 'predator' }).refusal('ann', { type: 'specialAttack' })).toBe('noSpecialAttack');
  expect(facing({}, {}, {}).refusal('ann', { type: 'capture' })).toBe('wildOnly');
});

test('after 15 rounds a battle ends undecided', () => {
  const table = facing();
  for (let round = 1; round < 15; round++) table.play('ann', GUARD, 0, 0, TELL.attack);
  expect(table.play('ann', GUARD, 0, 0).told('battleEnded').result).toEqual({ how: 'undecided' });
});

test('a round’s events lead from the battle before it to the battle after', () => {
  const table = facing({ special: 'provoking' }, {}, undefined, TELL.guard);
  const before = table.game.battles.ann;
  table.play('ann', { type: 'specialAttack' }, 2, TELL.outflank);
  expect(table.events.reduce(afterBlow, before)).toEqual(table.game.battles.ann);
});

test('Auto-battle hands the fight to a bot until it is taken back', () => {
  const table = facing();
  expect(monsterTrainer.delegated(table.play('ann', { type: 'autoBattle', on: true }).game)).toEqual(['ann']);
  expect(monsterTrainer.delegated(table.play('ann', { type: 'autoBattle', on: false }).game)).toEqual([]);
});
