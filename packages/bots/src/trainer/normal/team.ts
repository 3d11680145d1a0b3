// Looking after a team: which Monster to build up, what its marks buy, and whom the ranch gets.
import {
  type Command,
  type Game,
  healed,
  improved,
  type Monster,
  markCost,
  ranchPrice,
  type Special,
  STATS,
  type Stat,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../../core/best.ts';
import { leadOver } from './might.ts';

/** Roughly what a mark buys, in dice. */
const DICE_PER_MARK = 0.4;
/** Marks are spent for the rivals to come, not only for the next one. */
const RANKS_AHEAD = 4;
/** A Monster this close to the ace is worth having for a duel, or while the ace is hurt. */
const UNDERSTUDY_GAP = 3;
const ERRAND_SPECIALS: readonly Special[] = ['riding', 'moneymaking'];

/** A Monster's might once it is healed and its marks are spent. */
export function promiseOf(game: Game, trainer: Trainer, monster: Monster): number {
  const base = Math.min(game.options.champion, trainer.rank + RANKS_AHEAD);
  return leadOver(healed(monster), trainer.skills.training, base) + monster.marks * DICE_PER_MARK;
}

/** The Monster that gets the training. One strong Monster beats several fair ones, since only one can battle. */
export const aceOf = (game: Game, trainer: Trainer): Monster =>
  bestOf(trainer.team, (monster) => promiseOf(game, trainer, monster)).item;

function bestBuy(game: Game, trainer: Trainer, monster: Monster): Stat {
  const { rulings } = game;
  const before = promiseOf(game, trainer, monster);
  const stats = STATS.filter((stat) => stat !== 'wildness' || monster.stats.wildness > 0);
  return bestOf(stats, (stat) => {
    const after = promiseOf(game, trainer, { ...improved(rulings, monster, stat), marks: monster.marks });
    return (after - before) / markCost(rulings, monster, stat);
  }).item;
}

/** Buys the most might for a mark, and saves up for it when it costs more than the Monster has. */
export function spending(game: Game, trainer: Trainer): Command | undefined {
  for (const monster of trainer.team) {
    if (monster.marks === 0) continue;
    const stat = bestBuy(game, trainer, monster);
    if (markCost(game.rulings, monster, stat) <= monster.marks)
      return { type: 'spendMarks', monster: monster.id, stat };
  }
  return undefined;
}

/** 0 for a Monster with no part to play, and more the larger its part. */
function useOf(game: Game, trainer: Trainer, monster: Monster): number {
  const gap = promiseOf(game, trainer, aceOf(game, trainer)) - promiseOf(game, trainer, monster);
  const errands = trainer.team.filter(
    ({ special }) => special === monster.special && ERRAND_SPECIALS.includes(special),
  );
  const runsErrands = best(errands, ({ stats }) => stats.special)?.item === monster;
  return Math.max(runsErrands ? 1 : 0, UNDERSTUDY_GAP - gap);
}

/** Gives a Monster with no part to play to the ranch, but only when its coins are wanted for marks. */
export function selling(game: Game, trainer: Trainer): Command | undefined {
  const { marksForSale, coinsPerMark } = game.rulings;
  if (trainer.coins >= marksForSale * coinsPerMark) return undefined;
  const spare = trainer.team.filter((monster) => monster.base !== null && useOf(game, trainer, monster) === 0);
  const sold = best(spare, ranchPrice);
  return sold && { type: 'ranch', monster: sold.item.id };
}

/** Which of seven Monsters goes: the least useful, and of those the one that fetches most. */
export function seventh(game: Game, trainer: Trainer, caught: Monster): Monster {
  const crowded = { ...trainer, team: [...trainer.team, caught] };
  return bestOf(crowded.team, (monster) => ranchPrice(monster) / 100 - useOf(game, crowded, monster)).item;
}
