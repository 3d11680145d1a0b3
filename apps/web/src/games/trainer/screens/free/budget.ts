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

/** `withCoins` shares the purse among the Monsters that have a focus. */
export function budgetOf(game: Game, trainer: Trainer, plans: Plans, withCoins: boolean): Outlay[] {
  const owedBy = (monster: Monster) => {
    const plan = plans[monster.id];
    return plan && !isFocus(plan) ? spendingCost(game, trainer, monster, plan).coins : 0;
  };
  // Dice that were picked one by one have the first claim on the purse.
  const owedAfter = (at: number) => trainer.team.slice(at + 1).reduce((sum, monster) => sum + owedBy(monster), 0);
  let purse = trainer.coins;
  return trainer.team.map((monster, at) => {
    const plan = plans[monster.id] ?? NO_DICE;
    const sharers = trainer.team.slice(at).filter(({ id }) => isFocus(plans[id])).length;
    const share = Math.floor(Math.max(0, purse - owedAfter(at)) / sharers);
    const dice = isFocus(plan) ? spendingPlan(game, { ...trainer, coins: share }, monster, plan, withCoins) : plan;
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
