// The pool and exact odds of a turn option that rolls dice.
import { chanceOfAtLeast, expectedOver } from '@monster-trainer/engine/core';
import { optionPool, type RolledOption, sizeOf, trainerOf } from '@monster-trainer/engine/trainer';
import { average } from '../../../../ui/text.ts';
import type { Deciding, Wording } from '../offers/offer.ts';
import { explainPool } from '../terms.ts';

interface Payoff {
  /** What the chance is of, such as "to earn", and the successes that this takes. */
  goal: string;
  needed: number;
  /** What is gained, such as "coins", and how many for a number of successes. */
  unit: string;
  amount(successes: number): number;
}

export function wordRoll(
  { type, monster }: { type: RolledOption; monster: string | null },
  { game, seat }: Deciding,
  { goal, needed, unit, amount }: Payoff,
): Omit<Wording, 'label'> {
  const trainer = trainerOf(game, seat);
  const active = trainer.team.find(({ id }) => id === monster);
  const pool = optionPool(type, trainer, active);
  const dice = sizeOf(pool);
  const expected = expectedOver(dice, amount);
  return {
    pool: explainPool(pool),
    expected,
    effect: `${average(expected)} ${unit} on average`,
    chance: { of: goal, is: needed <= 0 ? 1 : chanceOfAtLeast(dice, needed) },
  };
}
