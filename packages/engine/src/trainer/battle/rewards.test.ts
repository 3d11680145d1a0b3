import { expect, test } from 'vitest';
import { CITIES, find, monster, scene } from '../testing/scene.ts';

const ATTACK = { type: 'attack' };
const beat = (ann, rank) =>
  scene({ ann, bob: {} })
    .meet(find({ health: 1 }, { rank }))
    .play('ann', ATTACK, 1, 0)
    .trainer();

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [6, 2],
])('a rival %i above pays %i Rank, the gap in coins, 2 marks and the pennant', (gap, ranks) => {
  expect(beat({}, 1 + gap)).toMatchObject({ rank: 1 + ranks, coins: 3 + gap, pennants: [0], team: [{ marks: 2 }] });
});

test("holding every city's pennant clears them", () => {
  expect(beat({ pennants: [3] }, 2).pennants).toEqual([3, 0]);
  expect(beat({ pennants: CITIES.slice(1) }, 2).pennants).toEqual([]);
});

test('a defeated wild Monster pays its Base Stat in marks, and one for each Monster that the Hunt found', () => {
  const table = scene({ ann: {} })
    .offer('ann', find({ health: 3, base: 5 }), find({ id: 'second' }), find({ id: 'third' }))
    .play('ann', { type: 'battle', find: 'foe' }, 0, 0)
    .play('ann', ATTACK, 3, 0)
    .play('ann', { type: 'letGo' });
  expect(table.trainer().team).toMatchObject([{ marks: 8 }]);
});

test('a capture pays the same, keeps its wounds, and has its Wildness halved, rounded up', () => {
  const table = scene({ ann: {} })
    .meet(find({ health: 3, stats: { wildness: 7 } }))
    .play('ann', { type: 'capture' }, 1, 0);
  expect(table.trainer().team).toMatchObject([{ marks: 4 }, { health: 3, marks: 0, stats: { wildness: 4 } }]);
});

test('a loss costs nothing but the wounds, and changes to stats do not last', () => {
  const table = scene({ ann: { team: [monster({ health: 6 })] } }).meet(
    find({ special: 'skinning', stats: { special: 8 } }, {}),
  );
  const before = table.trainer();
  table.play('ann', ATTACK, 0, 0, 3).play('ann', ATTACK, 0, 0, 6, 0);
  expect(table.trainer()).toEqual({ ...before, team: [monster({ health: 0 })] });
});

test('an Escape by either side pays nothing', () => {
  for (const [action, ...dice] of [
    [{ type: 'escape' }, 1, 0],
    [ATTACK, 6, 0, 1, 0],
  ]) {
    const table = scene({ ann: {} })
      .meet(find())
      .play('ann', action, ...dice);
    expect([table.told('battleEnded').result.how, table.trainer().team]).toEqual(['escaped', [monster()]]);
  }
});
