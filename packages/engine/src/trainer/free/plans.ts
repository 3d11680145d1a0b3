// Ready-made ways to spend marks, so that a Monster can be raised in one press.
import { isSpecialAttack } from '../battle/battle.ts';
import type { Game, Trainer } from '../game.ts';
import type { Monster, Stat, Stats } from '../monster.ts';
import { markCost, marksWithCoins, NO_DICE } from './marks.ts';

export const FOCUSES = ['even', 'fierce', 'tough', 'quick'] as const;
export type Focus = (typeof FOCUSES)[number];

/** The proportions that each focus works towards. */
const SHAPES: Record<Focus, Partial<Stats>> = {
  even: { attacking: 4, defending: 4, dashing: 4, health: 4 },
  fierce: { attacking: 6, health: 4, defending: 3, dashing: 3 },
  tough: { defending: 6, health: 5, attacking: 3, dashing: 3 },
  quick: { dashing: 6, health: 4, attacking: 3, defending: 3 },
};
const SPECIAL_SHARE = 2;

/** The dice that a Monster's marks buy, and with `useCoins` its Trainer's coins too. It never tames. */
export function spendingPlan(game: Game, trainer: Trainer, monster: Monster, focus: Focus, useCoins = false): Stats {
  const shape = { ...SHAPES[focus], ...(isSpecialAttack(monster.special) && { special: SPECIAL_SHARE }) };
  const shares = Object.entries(shape) as [Stat, number][];
  const dice = { ...NO_DICE };
  const filled = ([stat, share]: [Stat, number]) => (monster.stats[stat] + dice[stat]) / share;
  let marks = useCoins ? marksWithCoins(game, trainer, monster) : monster.marks;
  for (;;) {
    const [stat] = shares.reduce((neediest, other) => (filled(other) < filled(neediest) ? other : neediest));
    marks -= markCost(game.rulings, monster, stat, dice[stat]);
    if (marks < 0) return dice;
    dice[stat]++;
  }
}
