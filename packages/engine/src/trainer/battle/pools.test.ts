import { expect, test } from 'vitest';
import { TYPES } from '../monster.ts';
import { sizeOf } from '../pool.ts';
import { find, monster, scene } from '../testing/scene.ts';

/** Both sides attack once: own Attacking, the foe's Defending, the foe's Attacking, own Defending. */
function exchange(table) {
  const attacks = table.play('ann', { type: 'attack' }, 0, 0, 0, 0).events.map(({ contest }) => contest);
  return attacks.flatMap(({ own, against }) => [own.faces.length, against.faces.length]);
}
const facing = (own, foe) => scene({ ann: { team: [monster(own)] } }).meet(find(foe));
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
  const table = facing({ type: 'stealthy', stats: { attacking: 1 } }).play('ann', { type: 'attack' }, 0, 0, 0);
  expect([table.told('attacked').contest.own.faces, sizeOf({ attacking: 1, type: -2 })]).toEqual([[], 0]);
});

test.each([
  ['stunning', 2, [6, 5, 4, 5]],
  ['skinning', 2, [6, 2, 6, 5]],
  ['skinning', 0, [6, 5, 6, 5]],
])('%s with %i successes leaves the pools at %j for the rest of the battle', (special, hits, pools) => {
  expect(exchange(facing({ special }).play('ann', { type: 'specialAttack' }, hits, 0, 0))).toEqual(pools);
});

test('a Special attack leaves a stat 1d', () => {
  const table = facing({ special: 'stunning', stats: { special: 9 } }).play('ann', { type: 'specialAttack' }, 9, 0, 0);
  expect(table.told('attacked').contest.own.faces).toHaveLength(1);
});

test('Catching takes dice from Dashing, and they join a Capture', () => {
  const table = facing({ special: 'catching' }, { stats: { dashing: 5 } }).play(
    'ann',
    { type: 'specialAttack' },
    2,
    0,
    0,
  );
  expect(table.play('ann', { type: 'escape' }, 0, 0, 0, 0).told('triedEscape').contest.against.faces).toHaveLength(2);
  expect(table.play('ann', { type: 'capture' }, 0, 0, 0, 0).told('triedCapture').contest.own.pool).toEqual({
    training: 7,
    catching: 3,
  });
});

test("Provoking adds dice to a rival Monster's Wildness", () => {
  const table = scene({ ann: { team: [monster({ special: 'provoking' })] } })
    .meet(find({}, {}))
    .play('ann', { type: 'specialAttack' }, 2, 2, 1);
  expect(table.told('obedience')).toMatchObject({
    side: 'away',
    obeyed: false,
    contest: { own: { pool: { provoking: 3 } } },
  });
});

test('the Advantage is +2d Attacking and Defending', () => {
  expect(exchange(facing().play('ann', { type: 'outflank' }, 1, 0, 0, 0))).toEqual([8, 5, 6, 7]);
});
