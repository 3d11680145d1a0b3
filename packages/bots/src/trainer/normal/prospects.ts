// What a Seek or a Hunt is likely to bring, before its dice are rolled.
import { contestOdds, expectedOver } from '@monster-trainer/engine/core';
import {
  findFighter,
  type Game,
  leftFindFor,
  type Monster,
  marksForBeating,
  optionPool,
  playerFighter,
  sizeOf,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { usualFinds } from '../usual-finds.ts';
import { chancesAgainst } from './might.ts';
import { plannedChance } from './plan.ts';

const FACES = [1, 2, 3, 4, 5, 6];
/** In marks: the healing after a lost battle, and after a won one. */
const COST_OF_LOSING = 3;
const COST_OF_WINNING = 0.5;
/** A wild Monster's chance to get away grows as a fight drags on; this is about what is left. */
const STAYS = 0.85;

/** A coin buys a mark, but only a few each turn, so a full purse adds little. */
export const coinWorth = ({ coins }: Trainer): number => Math.max(0.1, 0.9 - 0.1 * Math.max(0, coins - 2));

/** The mean of the best find, when a pool brings one of `values` for each success and `floor` is there anyway. */
function bestFind(game: Game, dice: number, values: number[], floor: number): number {
  const sorted = values.map((value) => Math.max(floor, value)).sort((a, b) => a - b);
  const bestOfSome = (finds: number) =>
    sorted.reduce(
      (sum, value, at) => sum + value * (((at + 1) / sorted.length) ** finds - (at / sorted.length) ** finds),
      0,
    );
  const means = Array.from({ length: game.rulings.mostFinds + 1 }, (_, finds) => (finds ? bestOfSome(finds) : floor));
  return expectedOver(dice, (hits) => means[Math.min(hits, game.rulings.mostFinds)] ?? 0);
}

function chanceAgainstLeft(game: Game, trainer: Trainer, monster: Monster): number {
  const left = leftFindFor(game, trainer);
  return left ? plannedChance(game.rulings, { ...playerFighter(trainer, monster.id), monster }, findFighter(left)) : 0;
}

/** The chance of beating a rival in some city, as a share of what an unbeatable Monster would manage there. */
export function readiness(game: Game, trainer: Trainer, monster: Monster, waiting = 0): number {
  const dice = sizeOf(optionPool('seek', trainer, monster));
  const chances = FACES.flatMap((face) =>
    chancesAgainst(monster, trainer.skills.training, Math.min(game.options.champion, trainer.rank + face)),
  );
  return bestFind(game, dice, chances, waiting) / (1 - 0.5 ** dice);
}

/** Readiness in this very city, where a rival may have been left. */
export const readinessHere = (game: Game, trainer: Trainer, monster: Monster): number =>
  readiness(game, trainer, monster, chanceAgainstLeft(game, trainer, monster));

/** In marks: a battle with a wild Monster, counting what the ranch would pay for it and the wounds. */
export function wildWorth({ rulings }: Game, trainer: Trainer, base: number, found: number, chance: number): number {
  const caught = contestOdds(trainer.skills.training, base).win;
  const prize = marksForBeating(rulings, base, found) + base * caught * coinWorth(trainer);
  return chance * (prize - COST_OF_WINNING) - (1 - chance) * COST_OF_LOSING;
}

/** In marks: a Hunt on some wilderness card. */
export function huntWorth(game: Game, trainer: Trainer, monster: Monster, waiting = 0): number {
  const dice = sizeOf(optionPool('hunt', trainer, monster));
  const found = usualFinds(game.rulings, dice);
  const worths = FACES.flatMap((base) =>
    chancesAgainst(monster, trainer.skills.training, base).map((chance) =>
      wildWorth(game, trainer, base, found, chance * STAYS),
    ),
  );
  return bestFind(game, dice, worths, Math.max(0, waiting));
}

export function huntWorthHere(game: Game, trainer: Trainer, monster: Monster): number {
  const base = leftFindFor(game, trainer)?.monster.base ?? 0;
  return huntWorth(
    game,
    trainer,
    monster,
    wildWorth(game, trainer, base, 1, chanceAgainstLeft(game, trainer, monster)),
  );
}
