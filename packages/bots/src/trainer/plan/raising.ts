// Spending marks: on whatever adds most, for each mark, to a Monster's chances against the foes that it will meet.
import {
  awaitsTitle,
  changedMonster,
  type Game,
  half,
  improved,
  isSpecialAttack,
  type Monster,
  markCost,
  markPrice,
  marksWithCoins,
  NO_DICE,
  type Rulings,
  STARTER_STATS,
  STATS,
  type Stat,
  type Stats,
  spendingPlan,
  type Trainer,
  UNTRIED,
} from '@monster-trainer/engine/trainer';
import { leadOf, openingEdge } from '../fight/edge.ts';
import { type Manner, matchupOf } from '../fight/matchup.ts';
import { levelOf, worthOfMonster } from './outlook.ts';
import type { Style } from './style.ts';

/** One of each temperament, with stats of both parities, since halves round up. */
const SPARRING = [
  [1, -1, 0],
  [0, 1, -1],
  [-1, 0, 2],
] as const;

function sparringPartners(like: Monster, level: number): Monster[] {
  return SPARRING.map(([attacking, defending, dashing]) => {
    const stats = {
      ...NO_DICE,
      attacking: level + attacking,
      defending: level + defending,
      dashing: level + dashing,
      health: level,
    };
    return { ...like, ...UNTRIED, special: 'riding', stats, health: level };
  });
}

/** The sum of the logarithms of its odds. */
function strength(rulings: Rulings, manner: Manner, monster: Monster, foes: Monster[]): number {
  let sum = 0;
  for (const foe of foes)
    sum += leadOf(openingEdge(matchupOf(rulings, manner, 'rival', monster, foe, 0)), monster.stats.health, foe.health);
  return sum;
}

/** How strong a Monster is against its equals, for choosing a starter. */
export const strengthAt = (rulings: Rulings, manner: Manner, monster: Monster, level: number): number =>
  strength(rulings, manner, monster, sparringPartners(monster, level));

function bestDice(rulings: Rulings, manner: Manner, monster: Monster, budget: number, foes: Monster[]): Stats {
  const stats: Stat[] =
    isSpecialAttack(monster.special) || monster.special === 'predator'
      ? [...STARTER_STATS, 'special']
      : [...STARTER_STATS];
  const dice = { ...NO_DICE };
  let grown = monster;
  let now = strength(rulings, manner, grown, foes);
  for (let marks = budget; marks > 0; ) {
    let top: { stat: Stat; gain: number } | undefined;
    for (const stat of stats) {
      // Two dice are weighed at a time, since the first of them may be lost to a halving.
      const trial = changedMonster(grown, { stats: { ...grown.stats, [stat]: grown.stats[stat] + 2 } });
      const gain =
        (strength(rulings, manner, trial, foes) - now) /
        (markCost(rulings, grown, stat) + markCost(rulings, grown, stat, 1));
      if (!top || gain > top.gain) top = { stat, gain };
    }
    if (!top) break;
    const { stat } = top;
    const bought = dice[stat];
    while (dice[stat] < bought + 2 && markCost(rulings, monster, stat, dice[stat]) <= marks) {
      marks -= markCost(rulings, monster, stat, dice[stat]++);
    }
    if (dice[stat] < bought + 2) break;
    grown = improved(monster, dice);
    now = strength(rulings, manner, grown, foes);
  }
  return dice;
}

/** Coins are kept for a market until there are this many. */
const HOARD = 10;

/** Whether to spend coins on marks here. */
export function spendsCoins(game: Game, { keen }: Style, trainer: Trainer): boolean {
  const price = markPrice(game, trainer);
  if (price === null) return false;
  return !keen || price < game.rulings.coinsPerMark || trainer.coins >= HOARD || awaitsTitle(game, trainer);
}

/** The dice to buy before a battle, against `foe` if that is known. */
export function diceToBuy(
  game: Game,
  style: Style,
  trainer: Trainer,
  monster: Monster,
  coins: boolean,
  foe?: Monster,
): Stats {
  const { rulings } = game;
  if (!style.keen) return spendingPlan(game, trainer, monster, 'even', coins);
  const marks = coins ? marksWithCoins(game, trainer, monster) : monster.marks;
  if (marks < 2) return NO_DICE;
  const level = Math.max(4, Math.round(levelOf(rulings, worthOfMonster(rulings, monster))));
  const rested = changedMonster(monster, { fame: style.hunts ? Math.min(1, monster.fame) : rulings.topFame });
  // Wildness that its Trainer can hold is worth having, and one or two dice more are cheap to remove.
  const excess = monster.stats.wildness - half(trainer.skills.training);
  const tamed = excess > 0 && excess <= 1 && marks > 6 ? excess : 0;
  const dice = bestDice(
    rulings,
    style.manner,
    rested,
    marks - tamed * rulings.tamingCost,
    foe ? [foe] : sparringPartners(monster, level),
  );
  return { ...dice, wildness: tamed };
}

export const buysAny = (dice: Stats): boolean => STATS.some((stat) => dice[stat] > 0);
