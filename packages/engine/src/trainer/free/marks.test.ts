import { expect, test } from 'vitest';
import { find, monster, scene } from '../testing/scene.ts';

const spend = (stat) => ({ type: 'spendMarks', monster: 'pet', stat });
const holding = (sketch) => scene({ bob: {}, ann: { team: [monster(sketch)] } });

test.each([
  [2, 1],
  [3, 2],
  [8, 3],
  [9, 4],
])('+1d to %id costs %i marks, even while you wait', (attacking, marks) => {
  expect(holding({ marks, stats: { attacking } }).play('ann', spend('attacking')).trainer().team).toMatchObject([
    { marks: 0, stats: { attacking: attacking + 1 } },
  ]);
  expect(holding({ marks: marks - 1, stats: { attacking } }).refusal('ann', spend('attacking'))).toBe('needsMarks');
});

test('new Health arrives healed', () => {
  expect(holding({ marks: 3, health: 3 }).play('ann', spend('health')).trainer().team).toMatchObject([
    { health: 4, stats: { health: 9 } },
  ]);
});

test('−1d Wildness costs 1 mark, down to 0', () => {
  const table = holding({ marks: 3, stats: { wildness: 1 } }).play('ann', spend('wildness'));
  expect(table.trainer().team).toMatchObject([{ marks: 2, stats: { wildness: 0 } }]);
  expect(table.refusal('ann', spend('wildness'))).toBe('fullyTame');
});

test('marks cannot be spent in a battle', () => {
  expect(
    scene({ ann: { team: [monster({ marks: 9 })] } })
      .meet(find())
      .refusal('ann', spend('health')),
  ).toBe('inBattle');
});
