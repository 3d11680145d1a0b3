import { expect, test } from 'vitest';
import { find, monster, scene, TELL } from '../testing/scene.ts';

const [ATTACK, GUARD, OUTFLANK, SPECIAL, CAPTURE, ESCAPE] = [
  'attack',
  'guard',
  'outflank',
  'specialAttack',
  'capture',
  'escape',
].map((type) => ({ type }));
const NEXT = TELL.attack;
/** Ann's Monster has 6d Attacking, 5d Defending and 4d Dashing. The wild one is the same but for 1d Dashing. */
const facing = (tell, own = {}, foe = {}) =>
  scene({ ann: { team: [monster(own)] }, bob: {} }).meet(find(foe), TELL[tell]);
const healths = ({ game }) => [game.battles.ann.home.monster.health, game.battles.ann.away.monster.health];
const diceIn = (table, type) => Object.values(table.told(type).contest).map(({ faces }) => faces.length);

test('an Attack rolls against half of Defending, and deals 1 more than its margin, even on a tie', () => {
  const table = facing('attack').play('ann', ATTACK, 3, 1, 2, 2, NEXT);
  expect([diceIn(table, 'attacked'), healths(table)]).toEqual([
    [6, 3],
    [7, 5],
  ]);
});

test('an Attack with fewer successes, or with none, does nothing', () => {
  expect(healths(facing('attack').play('ann', ATTACK, 1, 2, 0, 0, NEXT))).toEqual([8, 8]);
});

test('a Guard meets an Attack with all its Defending, takes only the margin, and hits back for half its successes', () => {
  const table = facing('attack').play('ann', GUARD, 5, 3, NEXT);
  expect([diceIn(table, 'attacked'), healths(table), table.told('wearied')]).toEqual([[6, 5], [6, 6], undefined]);
});

test('a Guard that is knocked out does not hit back', () => {
  const table = facing('guard', {}, { health: 1 }).play('ann', ATTACK, 4, 3);
  expect([table.told('countered'), table.told('battleEnded').result]).toEqual([
    undefined,
    { how: 'fainted', side: 'away' },
  ]);
});

test('a Guard that meets no Attack loses 2d of Defending for the battle, down to 1d', () => {
  const table = facing('guard', { stats: { defending: 4 } })
    .play('ann', GUARD, TELL.guard)
    .play('ann', GUARD, NEXT);
  expect(table.game.battles.ann).toMatchObject({ home: { wearied: 3 }, away: { wearied: 4 } });
  expect(diceIn(table.play('ann', GUARD, 0, 0, NEXT), 'attacked')).toEqual([6, 1]);
});

test('an Outflank rolls against half of a Guard’s Dashing, and all of an attacker’s', () => {
  const foe = { stats: { dashing: 4 } };
  expect(diceIn(facing('guard', {}, foe).play('ann', OUTFLANK, 0, 0, NEXT), 'outflanked')).toEqual([4, 2]);
  expect(diceIn(facing('attack', {}, foe).play('ann', OUTFLANK, 0, 0, 0, 0, NEXT), 'outflanked')).toEqual([4, 4]);
});

test('an Outflank that wins deals half its margin and takes the Advantage, and a tie does neither', () => {
  const won = facing('guard').play('ann', OUTFLANK, 3, 0, NEXT);
  const tied = facing('guard').play('ann', OUTFLANK, 1, 1, NEXT);
  expect([won, tied].map((table) => [healths(table), table.game.battles.ann.advantage])).toEqual([
    [[8, 6], 'home'],
    [[8, 8], null],
  ]);
});

test('the Advantage is +2d Attacking and Defending, from the next round until the enemy takes it', () => {
  const table = facing('attack').play('ann', OUTFLANK, 1, 0, 0, 0, NEXT);
  expect(diceIn(table, 'attacked')).toEqual([6, 3]);
  expect(diceIn(table.play('ann', GUARD, 0, 0, TELL.outflank), 'attacked')).toEqual([6, 7]);
  expect(diceIn(table.play('ann', ATTACK, 0, 0, 1, 0, NEXT), 'attacked')).toEqual([8, 3]);
  expect(table.game.battles.ann.advantage).toBe('away');
});

test('two Outflanks are one contest, which either side may win', () => {
  const table = facing('outflank').play('ann', OUTFLANK, 0, 1, NEXT);
  expect([healths(table), table.game.battles.ann.advantage]).toEqual([[7, 8], 'away']);
});

test('the quicker Monster strikes first, and one that faints does not strike', () => {
  const fallen = (dashing) =>
    facing('attack', { health: 1 }, { health: 1, stats: { dashing } }).play('ann', ATTACK, 1, 0).told('battleEnded')
      .result.side;
  expect([3, 4, 5].map(fallen)).toEqual(['away', 'away', 'home']);
});

test('no blow takes more than half of a Monster’s full Health', () => {
  expect(healths(facing('attack', {}, { stats: { health: 3 } }).play('ann', ATTACK, 6, 0, 6, 0, NEXT))).toEqual([4, 1]);
});

test('a Special attack takes a die for each success and deals 1, and each use halves its dice', () => {
  const table = facing('guard', { special: 'stunning', stats: { special: 5 } });
  const use = (hits) => table.play('ann', SPECIAL, hits, TELL.guard).told('usedSpecial').roll.faces.length;
  expect([use(2), use(0), use(1), use(0), use(0)]).toEqual([5, 3, 2, 1, 1]);
  expect(table.game.battles.ann.away).toMatchObject({ suffered: 3, monster: { health: 6 } });
});

test('a Special attack rolls half its dice against an Attack', () => {
  const table = facing('attack', { special: 'stunning', stats: { special: 5 } }).play('ann', SPECIAL, 0, 0, 0, NEXT);
  expect(table.told('usedSpecial').roll.faces).toHaveLength(3);
});

test('a Provoked Monster loses 1 Health each later round for each 5 added dice, but never its last', () => {
  const table = facing('guard', { special: 'provoking', stats: { special: 6 } }, { health: 5 }).play(
    'ann',
    SPECIAL,
    6,
    TELL.guard,
  );
  expect(healths(table)).toEqual([8, 4]);
  expect(healths(table.play('ann', GUARD, TELL.guard))).toEqual([8, 2]);
  expect(healths(table.play('ann', GUARD, TELL.guard).play('ann', GUARD, TELL.guard))).toEqual([8, 1]);
});

test('going wild adds Wildness to the move, if Wildness does not beat half of Training', () => {
  const wild = () => facing('guard', { stats: { wildness: 3 } });
  const table = wild().play('ann', { ...ATTACK, wild: true }, 2, 2, 0, 0, NEXT);
  expect([diceIn(table, 'obedience'), diceIn(table, 'attacked')]).toEqual([
    [3, 4],
    [9, 5],
  ]);
  expect(
    wild()
      .play('ann', { ...ATTACK, wild: true }, 3, 2, NEXT)
      .told('attacked'),
  ).toBeUndefined();
  expect(wild().play('ann', ATTACK, 0, 0, NEXT).told('obedience')).toBeUndefined();
});

test('a tame Monster cannot go wild, and nor can a Guard', () => {
  expect(facing('guard').refusal('ann', { ...ATTACK, wild: true })).toBe('fullyTame');
  expect(facing('guard', { stats: { wildness: 3 } }).refusal('ann', { ...GUARD, wild: true })).toBe('cannotGoWild');
});

test('a Capture is Training and the Monster’s wounds, against its Health and Base Stat, after its own move', () => {
  const table = facing('attack', {}, { health: 3 }).play('ann', CAPTURE, 1, 0, 1, 1, NEXT);
  const { own, against } = table.told('triedCapture').contest;
  expect([own.pool, against.pool, healths(table)]).toEqual([
    { training: 7, wounds: 5 },
    { health: 3, base: 3 },
    [6, 3],
  ]);
});

test('an Escape rolls against half of Dashing, and all of it if the enemy Outflanks', () => {
  const foe = { stats: { dashing: 4 } };
  expect(diceIn(facing('guard', {}, foe).play('ann', ESCAPE, 1, 0), 'triedEscape')).toEqual([4, 2]);
  expect(diceIn(facing('outflank', {}, foe).play('ann', ESCAPE, 0, 0, 1, 0), 'triedEscape')).toEqual([4, 4]);
});
