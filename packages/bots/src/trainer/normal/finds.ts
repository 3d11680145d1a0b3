// The finds of a Hunt or a Seek: which to battle, and which to leave on the card.
import {
  type Command,
  type Find,
  findFighter,
  type Game,
  healed,
  leftFindFor,
  playerFighter,
  ranksForBeating,
  type Trainer,
  type Turn,
  tamed,
} from '@monster-trainer/engine/trainer';
import { best } from '../../core/best.ts';
import { plannedChance } from './plan.ts';
import { coinWorth, wildWorth } from './prospects.ts';
import { aceOf, promiseOf } from './team.ts';

/** In marks, the common measure: a Rank takes about three turns, and healing after a loss about one. */
const RANK = 12;
const COST_OF_LOSING = 3;
/** What each die by which a caught Monster outdoes the ace would have cost, allowing for a failed Capture. */
const MARKS_PER_DIE = 1;

function worthOf(game: Game, trainer: Trainer, { monster, rival }: Find, chance: number): number {
  const { rulings, options } = game;
  if (!rival) {
    const gain = promiseOf(game, trainer, tamed(rulings, monster)) - promiseOf(game, trainer, aceOf(game, trainer));
    const found = game.turns[trainer.seat]?.finds.length ?? 1;
    return wildWorth(game, trainer, monster.base ?? 0, found, chance) + chance * Math.max(0, gain) * MARKS_PER_DIE;
  }
  // Nothing comes after the last round, so wounds cost nothing.
  if (game.round === game.lastRound) return chance * ranksForBeating(rulings, rival.rank - trainer.rank);
  const gap = rival.rank - trainer.rank;
  const ranks = Math.min(ranksForBeating(rulings, gap), options.champion - trainer.rank);
  return chance * (ranks * RANK + gap * coinWorth(trainer) + rulings.rivalMarks) - (1 - chance) * COST_OF_LOSING;
}

export function battling(game: Game, trainer: Trainer, { finds, active }: Turn): Command {
  const fighter = playerFighter(trainer, active);
  const top = best(finds, (find) =>
    worthOf(game, trainer, find, plannedChance(game.rulings, fighter, findFighter(find))),
  );
  return top && top.score > 0 ? { type: 'battle', find: top.item.monster.id } : { type: 'walkAway' };
}

/** Leaves a find only to come back for it, healed, and only if it is better than the one waiting there. */
export function leaving(game: Game, trainer: Trainer, { finds }: Turn): Command {
  const ace = aceOf(game, trainer);
  const rested = { ...playerFighter(trainer, ace.id), monster: healed(ace) };
  const later = (find: Find) =>
    find.rival && (find.rival.rank <= trainer.rank || trainer.pennants.includes(trainer.place))
      ? 0
      : worthOf(game, trainer, find, plannedChance(game.rulings, rested, findFighter(find)));
  const waiting = leftFindFor(game, trainer);
  const top = best(finds, later);
  const leaves = top && top.score > Math.max(0, waiting ? later(waiting) : 0);
  return { type: 'leave', find: leaves ? top.item.monster.id : null };
}
