import { expect, test } from 'vitest';
import { CITIES, find, finish, monster, scene, TELL, TRUE_TELL } from '../testing/scene.ts';
import { prizeFor } from './prizes.ts';

const beat = (ann, rank, purse = 0, options = {}) =>
  finish(scene({ ann, bob: {} }, { options }).meet(find({ health: 1 }, { rank })), 'ann', purse).trainer();
const caught = (ann, foe) =>
  scene({ ann, bob: {} }).meet(find(foe), TELL.guard).play('ann', { type: 'capture' }, 1, 0).trainer();

test.each([
  [1, 1],
  [4, 1],
  [5, 2],
])('a rival %i above pays %i Rank, the gap and 1 in marks, and the pennant', (gap, ranks) => {
  expect(beat({}, 1 + gap)).toMatchObject({
    rank: 1 + ranks,
    pennants: [0],
    team: [{ marks: gap + 1 + 3 * ranks, wins: 1 }],
  });
});

test('a rival’s purse is a roll to make money, at 3 coins a success', () => {
  expect(beat({ team: [monster({ special: 'moneymaking' })] }, 2, 7).coins).toBe(24);
});

test('every Rank gives each Monster 3 marks, and the starter has 3 more when a team-mate wins', () => {
  const team = [monster({ id: 'ace', base: 2 }), monster({ id: 'spare', base: 2 }), monster()];
  expect(beat({ team }, 2).team.map(({ marks }) => marks)).toEqual([5, 3, 6]);
});

test('the prize that a rival promises is the one that is paid', () => {
  const { game } = scene({ ann: {} });
  const { ranks, marks, teamMarks } = prizeFor(game, 'ann', find({}, { rank: 7 }));
  expect(beat({}, 7)).toMatchObject({ rank: 1 + ranks, team: [{ marks: marks + teamMarks }] });
});

test('beating a rival adds 2 Fame, up to 3, and takes 1 from each team-mate; the legendary gains none', () => {
  const fames = (winner) =>
    beat({ team: [monster(winner), monster({ id: 'two', fame: 2 })] }, 2).team.map(({ fame }) => fame);
  expect([fames({}), fames({ fame: 2 }), fames({ legendary: true })]).toEqual([
    [2, 1],
    [3, 1],
    [0, 1],
  ]);
});

test('with a title match, no ordinary rival gives the last Rank', () => {
  expect([true, false].map((titleMatch) => beat({ rank: 8 }, 13, 0, { titleMatch }).rank)).toEqual([9, 10]);
});

test("holding every city's pennant clears them", () => {
  expect(beat({ pennants: [3] }, 2).pennants).toEqual([3, 0]);
  expect(beat({ pennants: CITIES.slice(1) }, 2).pennants).toEqual([]);
});

test('a wild Monster that is knocked out pays its Base Stat and 4 in marks, and cannot be caught', () => {
  const table = finish(scene({ ann: {}, bob: {} }).meet(find({ health: 1, base: 5 })), 'ann');
  expect([table.trainer().team, table.waiting]).toMatchObject([[{ marks: 9, fame: 0 }], ['bob']]);
});

test('a catch pays the same, and arrives healed, half as wild, with 3 marks for each Rank above 1', () => {
  expect(caught({ rank: 4 }, { health: 3, stats: { wildness: 7 } }).team).toMatchObject([
    { marks: 7 },
    { health: 8, marks: 9, stats: { wildness: 4 } },
  ]);
});

test('a loss costs nothing but the wounds and Fame, teaches 2 marks, and changes to stats do not last', () => {
  const table = scene({ ann: { team: [monster({ health: 3, fame: 2 })] } }).meet(
    find({ special: 'skinning' }, {}),
    TELL.specialAttack,
  );
  const before = table.trainer();
  table.play('ann', { type: 'guard' }, TRUE_TELL, 2, TELL.attack).play('ann', { type: 'guard' }, TRUE_TELL, 6, 0);
  expect(table.trainer()).toEqual({ ...before, turnRound: 2, team: [monster({ health: 2, marks: 2 })] });
});

test('an Escape by either side pays nothing', () => {
  const skittish = find({ health: 2, stats: { dashing: 7 } });
  for (const [foe, tell, type] of [
    [find(), TELL.guard, 'escape'],
    [skittish, [1], 'guard'],
  ]) {
    const table = scene({ ann: {} }).meet(foe, tell).play('ann', { type }, 1, 0);
    expect([table.told('battleEnded').result.how, table.trainer().team]).toEqual(['escaped', [monster()]]);
  }
});
