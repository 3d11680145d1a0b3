// Looking after a team: how the starter is built, what marks buy, and whom the ranch gets.
import type { Random, SeatId } from '@monster-trainer/engine/core';
import {
  type Build,
  type Command,
  healed,
  improved,
  type Monster,
  markCost,
  ranchPrice,
  STATS,
  starterOf,
  startingTrainer,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../../core/best.ts';
import { surpriseBuild } from '../build.ts';
import { destination } from './option.ts';
import { aceOf, type Planner, presentLevel, turnsFor } from './outlook.ts';

const orders = (dice: number[]): number[][] =>
  dice.length === 0 ? [[]] : dice.flatMap((die, at) => orders(dice.toSpliced(at, 1)).map((rest) => [die, ...rest]));

/** Skills, Type and Special are at random, since none is much the best. The stats and the card are chosen to suit. */
export function building(planner: Planner, seat: SeatId, random: Random): Build {
  const { game } = planner;
  const surprise = surpriseBuild(game, seat, random);
  const trainer = startingTrainer(game, seat, surprise);
  const builds = orders(Object.values(surprise.stats)).map(
    ([attacking = 0, defending = 0, health = 0, dashing = 0]) => ({
      ...surprise,
      stats: { attacking, defending, health, dashing },
    }),
  );
  const { item: build } = bestOf(builds, (tried) => presentLevel(game, trainer, starterOf(tried, seat)));
  return { ...build, place: destination(planner, startingTrainer(game, seat, build), Number.POSITIVE_INFINITY) };
}

/** It takes a buy that is nearly the best, rather than save up for the best and fight without either. */
const NEARLY = 0.85;
/** In turns: what a die of a Special that helps an option must save, beyond the stats that its marks would buy. */
const LEAST_SAVING = 0.01;

function buying(planner: Planner, trainer: Trainer, monster: Monster): Command | undefined {
  const { game } = planner;
  const { rulings } = game;
  if (markCost(rulings, monster, 'special') <= monster.marks) {
    const team = trainer.team.map((member) => (member === monster ? improved(rulings, monster, 'special') : member));
    const fights =
      presentLevel(game, trainer, improved(rulings, monster, 'special')) > presentLevel(game, trainer, monster);
    if (!fights && turnsFor(planner, { ...trainer, team }) < turnsFor(planner, trainer) - LEAST_SAVING) {
      return { type: 'spendMarks', monster: monster.id, stat: 'special' };
    }
  }
  const rested = healed(monster);
  const before = presentLevel(game, trainer, rested);
  const buys = STATS.filter((stat) => stat !== 'wildness' || monster.stats.wildness > 0).map((stat) => {
    const cost = markCost(rulings, monster, stat);
    return { stat, cost, gain: (presentLevel(game, trainer, improved(rulings, rested, stat)) - before) / cost };
  });
  const top = best(
    buys.filter(({ cost }) => cost <= monster.marks),
    ({ gain }) => gain,
  );
  if (!top || top.score < NEARLY * bestOf(buys, ({ gain }) => gain).score) return undefined;
  return { type: 'spendMarks', monster: monster.id, stat: top.item.stat };
}

export function spending(planner: Planner, trainer: Trainer): Command | undefined {
  for (const monster of trainer.team) {
    const command = monster.marks > 0 ? buying(planner, trainer, monster) : undefined;
    if (command) return command;
  }
  return undefined;
}

/** In turns: what giving a Monster to the ranch would cost. The weaker of two that cost nothing goes first. */
function missed(planner: Planner, trainer: Trainer, monster: Monster): number {
  const team = trainer.team.filter((member) => member !== monster);
  const without = turnsFor(planner, { ...trainer, team, coins: trainer.coins + ranchPrice(monster) });
  return without - turnsFor(planner, trainer) + presentLevel(planner.game, trainer, healed(monster)) / 1000;
}

/** A Monster that saves more turns than this, by running errands, is kept. */
const WORTH_KEEPING = 0.3;

/** Gives a spare Monster to the ranch, but only when its coins are wanted for marks. */
export function selling(planner: Planner, trainer: Trainer): Command | undefined {
  const { marksForSale, coinsPerMark } = planner.game.rulings;
  if (trainer.team.length === 1 || trainer.coins >= marksForSale * coinsPerMark) return undefined;
  const ace = aceOf(planner.game, trainer);
  const spare = trainer.team.filter((monster) => monster.base !== null && monster !== ace);
  const sold = best(spare, (monster) => -missed(planner, trainer, monster));
  return sold && -sold.score < WORTH_KEEPING ? { type: 'ranch', monster: sold.item.id } : undefined;
}

/** Which of seven Monsters goes. */
export function seventh(planner: Planner, trainer: Trainer, caught: Monster): Monster {
  const crowded = { ...trainer, team: [...trainer.team, caught] };
  return bestOf(crowded.team, (monster) => -missed(planner, crowded, monster)).item;
}
