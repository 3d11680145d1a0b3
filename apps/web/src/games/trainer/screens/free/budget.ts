// A whole team's spending, planned before any of it is sent. Marks are each Monster's own, and the coins are shared.
import {
  FOCUSES,
  type Focus,
  type Game,
  type Monster,
  NO_DICE,
  type Stat,
  type Stats,
  spendingCost,
  spendingPlan,
  type Trainer,
} from '@monster-trainer/engine/trainer';

/** By Monster: a focus, which spends whatever marks there are, or dice that were picked one by one. */
export type Plans = Record<string, Focus | Stats | undefined>;

export const isFocus = (plan: unknown): plan is Focus => FOCUSES.some((focus) => focus === plan);

export interface Outlay {
  monster: Monster;
  dice: Stats;
  /** What comes out of its own marks, and out of the purse. */
  marks: number;
  coins: number;
  affordable: boolean;
}

export function budgetOf(game: Game, trainer: Trainer, plans: Plans): Outlay[] {
  let purse = trainer.coins;
  return trainer.team.map((monster) => {
    const plan = plans[monster.id] ?? NO_DICE;
    const dice = isFocus(plan) ? spendingPlan(game, trainer, monster, plan) : plan;
    const { marks, coins, affordable } = spendingCost(game, { ...trainer, coins: purse }, monster, dice);
    purse -= coins;
    const possible = affordable && dice.wildness <= monster.stats.wildness;
    return { monster, dice, marks: Math.min(marks, monster.marks), coins, affordable: possible };
  });
}

export const withDie = (plans: Plans, { monster, dice }: Outlay, stat: Stat): Plans => ({
  ...plans,
  [monster.id]: { ...dice, [stat]: dice[stat] + 1 },
});

export const isAffordable = (budget: Outlay[]): boolean => budget.every(({ affordable }) => affordable);
