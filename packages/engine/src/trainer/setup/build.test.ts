import { expect, test } from 'vitest';
import { offered } from '../choices.ts';
import { scene } from '../testing/scene.ts';

const building = () => scene({ ann: {}, bob: {} }, { phase: 'building', round: 0, trainers: {}, turns: {} });
const build = (table, seat, change) => ({ ...offered(table.game, seat, 'build')[0].command, ...change });

test('a Trainer starts at Rank 1 with 3 coins, and a starter with 2d Wildness and Special', () => {
  const table = building();
  const stats = { attacking: 3, defending: 5, health: 7, dashing: 9 };
  const trainerLore = { urban: 'Slick', country: '', training: '', about: 'Tall' };
  table.play('ann', build(table, 'ann', { stats, trainerLore, monsterType: 'digging', special: 'glory', place: 6 }));
  expect(table.trainer()).toMatchObject({ rank: 1, coins: 3, place: 6, lore: trainerLore });
  expect(table.trainer().team).toMatchObject([
    {
      type: 'digging',
      special: 'glory',
      health: 7,
      name: expect.stringMatching(/\w/),
      stats: { ...stats, wildness: 2, special: 2 },
    },
  ]);
});

test.each([
  { skills: { urban: 7, country: 7, training: 3 } },
  { stats: { attacking: 9, defending: 9, health: 5, dashing: 3 } },
  { place: 16 },
  { special: 'flying' },
  { name: 'x'.repeat(25) },
])('a build with %j is refused', (change) => {
  const table = building();
  expect(table.refusal('ann', build(table, 'ann', change))).toBe('outOfRange');
});

test('everyone builds at the same time, and counters may share a card', () => {
  const table = building();
  expect(table.waiting).toEqual(['ann', 'bob']);
  table.play('bob', build(table, 'bob'));
  expect(table.game.phase).toBe('building');
  table.play('ann', build(table, 'ann'));
  expect([table.game.round, table.waiting, table.trainer().place]).toEqual([1, ['ann'], table.trainer('bob').place]);
});

test.each([
  ['inTurn', [0, 6, 12]],
  ['allAtOnce', [0, 0, 0]],
])('%s, three starters begin with %j marks', (pace, marks) => {
  const unbuilt = { phase: 'building', round: 0, trainers: {}, turns: {}, options: { pace } };
  const table = scene({ ann: {}, bob: {}, cat: {} }, unbuilt);
  for (const seat of ['cat', 'ann', 'bob']) table.play(seat, build(table, seat));
  expect(table.game.order.map((seat) => table.trainer(seat).team[0].marks)).toEqual(marks);
});

test("a latecomer joins at the end, with the lowest player's Rank and 10 marks for each Rank above 1", () => {
  const table = scene({ ann: { rank: 5 }, bob: { rank: 3 } }).act({
    by: 'system',
    command: { type: 'lateJoin', seat: 'cat' },
  });
  table.play('cat', build(table, 'cat'));
  expect(table.game.order).toEqual(['ann', 'bob', 'cat']);
  expect(table.trainer('cat')).toMatchObject({ rank: 3, team: [{ marks: 20 }] });
});
