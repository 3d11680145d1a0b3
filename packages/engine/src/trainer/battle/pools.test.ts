import { expect, test } from 'vitest';
import { TYPES } from '../monster.ts';
import { sizeOf } from '../pool.ts';
import { find, monster, scene, TELL } from '../testing/scene.ts';

const diceOf = (table) => Object.values(table.told('attacked').contest).map(({ faces }) => faces.length);

/** Each side Attacks the other's Guard: own Attacking, the foe's Defending, the foe's Attacking, own Defending. */
const exchange = (table) => [
  ...diceOf(table.play('ann', { type: 'attack' }, 0, 0, TELL.attack)),
  ...diceOf(table.play('ann', { type: 'guard' }, 0, 0, TELL.attack)),
];
const facing = (own, foe, tell = TELL.guard) => scene({ ann: { team: [monster(own)] } }).meet(find(foe), tell);
const BEATS = {
  flying: 'stealthy',
  stealthy: 'lumbering',
  lumbering: 'amphibious',
  amphibious: 'digging',
  digging: 'flying',
};

test.each(TYPES)('%s has +1d against the Type after it, which has −1d, and Predator dice join only then', (type) => {
  for (const other of TYPES) {
    const edge = (BEATS[type] === other) - (BEATS[other] === type);
    const prey = edge > 0 ? 2 : 0;
    expect(exchange(facing({ type }, { type: other }))).toEqual([6 + edge, 5 - edge, 6 - edge, 5 + edge]);
    expect(exchange(facing({ type, special: 'predator' }, { type: other }))).toEqual([
      6 + edge + prey,
      5 - edge,
      6 - edge,
      5 + edge + prey,
    ]);
  }
});

test('a pool below 1d rolls nothing', () => {
  const table = facing({ type: 'stealthy', stats: { attacking: 1 } }).play('ann', { type: 'attack' }, 0, TELL.attack);
  expect([table.told('attacked').contest.own.faces, sizeOf({ attacking: 1, type: -2 })]).toEqual([[], 0]);
});

const struck = (special, hits, foe = {}) =>
  facing({ special, stats: { special: 9 } }, foe, TELL.outflank).play(
    'ann',
    { type: 'specialAttack' },
    hits,
    0,
    0,
    TELL.guard,
  );

test.each([
  ['stunning', 2, [6, 5, 4, 5]],
  ['skinning', 2, [6, 3, 6, 5]],
  ['skinning', 0, [6, 5, 6, 5]],
  ['stunning', 9, [6, 5, 1, 5]],
])('%s with %i successes leaves the pools at %j, since a stat keeps 1d', (special, hits, pools) => {
  expect(exchange(struck(special, hits))).toEqual(pools);
});

test('Catching takes dice from Dashing, and they join a Capture', () => {
  const table = struck('catching', 2, { stats: { dashing: 4 } });
  expect(
    table.play('ann', { type: 'escape' }, 0, 0, TELL.guard).told('triedEscape').contest.against.faces,
  ).toHaveLength(1);
  expect(table.play('ann', { type: 'capture' }, 0, 0, TELL.guard).told('triedCapture').contest.own.pool).toEqual({
    training: 7,
    wounds: 1,
    catching: 2,
  });
});

test('Provoking adds dice to Wildness', () => {
  const table = facing({}, { special: 'provoking' }, TELL.specialAttack).play('ann', { type: 'guard' }, 2, TELL.guard);
  expect(
    table.play('ann', { type: 'attack', wild: true }, 1, 0, TELL.guard).told('obedience').contest.own.faces,
  ).toHaveLength(2);
});
