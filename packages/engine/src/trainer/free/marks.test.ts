import { expect, test } from 'vitest';
import { find, monster, scene, WILDERNESS } from '../testing/scene.ts';
import { NO_DICE, spendingCost } from './marks.ts';
import { FOCUSES, spendingPlan } from './plans.ts';

const spend = (dice) => ({ type: 'spendMarks', monster: 'pet', dice: { ...NO_DICE, ...dice } });
const holding = (sketch, ann = {}) =>
  scene({ bob: { team: [monster({ id: 'his' })] }, ann: { team: [monster(sketch)], coins: 0, ...ann } });

test.each([
  [2, 1],
  [3, 2],
  [8, 3],
  [9, 4],
])('+1d to %id costs %i marks, even while you wait', (attacking, marks) => {
  expect(
    holding({ marks, stats: { attacking } })
      .play('ann', spend({ attacking: 1 }))
      .trainer().team,
  ).toMatchObject([{ marks: 0, stats: { attacking: attacking + 1 } }]);
  expect(holding({ marks: marks - 1, stats: { attacking } }).refusal('ann', spend({ attacking: 1 }))).not.toBeNull();
});

test('several dice are bought in one step, or none of them is', () => {
  const dice = { defending: 2, health: 1, wildness: 1 };
  const sketch = { health: 3, stats: { wildness: 2 } };
  expect(
    holding({ ...sketch, marks: 9 })
      .play('ann', spend(dice))
      .trainer().team,
  ).toMatchObject([{ marks: 0, health: 4, stats: { defending: 7, health: 9, wildness: 1 } }]);
  expect(holding({ ...sketch, marks: 8 }).refusal('ann', spend(dice))).toBe('needsMarks');
});

test('dice cannot be sold, Wildness stops at 0, and something must be bought', () => {
  const table = holding({ marks: 9, stats: { wildness: 1 } });
  expect([{ health: -1 }, { wildness: 2 }, {}].map((dice) => table.refusal('ann', spend(dice)))).toEqual([
    'outOfRange',
    'outOfRange',
    'nothingToSpend',
  ]);
});

test('in a city, and only there, 2 coins stand in for each missing mark', () => {
  expect(
    holding({ marks: 1 }, { coins: 5 })
      .play('ann', spend({ attacking: 1 }))
      .trainer(),
  ).toMatchObject({ coins: 1, team: [{ marks: 0 }] });
  expect(holding({ marks: 1 }, { coins: 5, place: WILDERNESS }).refusal('ann', spend({ attacking: 1 }))).toBe(
    'outOfRange',
  );
});

test('marks cannot be spent in a battle', () => {
  expect(
    scene({ ann: { team: [monster({ marks: 9 })] } })
      .meet(find())
      .refusal('ann', spend({ health: 1 })),
  ).toBe('inBattle');
});

test.each(FOCUSES)('the %s plan spends nearly all the marks, and no coins', (focus) => {
  const table = holding({ marks: 30 }, { coins: 9 });
  const [trainer, [pet]] = [table.trainer(), table.trainer().team];
  const dice = spendingPlan(table.game, trainer, pet, focus);
  expect(spendingCost(table.game, trainer, pet, dice).marks).toBeGreaterThan(25);
  expect(table.play('ann', spend(dice)).trainer().coins).toBe(9);
});
