import { NO_DICE } from '@monster-trainer/engine/trainer';
import { monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { budgetOf, isAffordable } from './budget.ts';

const inCity = (coins: number) =>
  scene({ ann: { coins, team: [monster({ marks: 5 }), monster({ id: 'rex', marks: 5 })] } });

test('a focus leaves the purse alone, unless it is asked to share it', () => {
  const table = inCity(40);
  const coinsOf = (withCoins: boolean) =>
    budgetOf(table.game, table.trainer(), { pet: 'even', rex: 'quick' }, withCoins).map(({ coins }) => coins);
  expect(coinsOf(false)).toEqual([0, 0]);
  for (const coins of coinsOf(true)) expect(coins).toBeGreaterThan(10);
});

test('the rules accept a whole budget, for the coins that it promised', () => {
  const table = inCity(20);
  const budget = budgetOf(table.game, table.trainer(), { pet: 'fierce', rex: { ...NO_DICE, attacking: 3 } }, true);
  expect(isAffordable(budget)).toBe(true);
  for (const { monster, dice } of budget) table.play('ann', { type: 'spendMarks', monster: monster.id, dice });
  expect(table.trainer().coins).toBe(20 - budget[0].coins - budget[1].coins);
});

test('two Monsters cannot both count on the same coins', () => {
  const table = inCity(8);
  const dice = { ...NO_DICE, attacking: 3 };
  const affordable = (plans) => isAffordable(budgetOf(table.game, table.trainer(), plans, false));
  expect([affordable({ pet: dice }), affordable({ pet: dice, rex: dice })]).toEqual([true, false]);
});
