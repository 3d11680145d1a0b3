// Each player's chance of winning the game: a race between the turns that the Hard bot reckons each has left.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  type Game,
  isLastCapture,
  ranksForBeating,
  type Trainer,
  trainersOf,
  upsetRank,
} from '@monster-trainer/engine/trainer';
import { chanceToWin } from './chance.ts';
import { woundsAfterWin } from './hard/level.ts';
import { outlookOf, type Planner, plannerOf, turnsFor, turnsToGo } from './hard/outlook.ts';
import { legTurns } from './hard/route.ts';

/** The lead in turns that multiplies a player's odds by e: this much, and more the longer the race has to run. */
const LUCK = { least: 0.3, perRootTurn: 0.55 };
/** The lead in Ranks that does the same, for each round before a last round that has been called is over. */
const LUCK_IN_RANKS = 0.3;

/** One way that a Trainer's present turn may end. */
interface Fate {
  chance: number;
  rank: number;
  turns: number;
}

function ranksAtStake(game: Game, trainer: Trainer, { away }: Battle): number {
  if (away.seat) return upsetRank(game, trainer.seat, away.seat) === null ? 0 : 1;
  return away.rival ? ranksForBeating(game.rulings, away.rival.rank - trainer.rank) : 0;
}

function fatesOf(planner: Planner, trainer: Trainer): Fate[] {
  const { game } = planner;
  const { seat, rank } = trainer;
  const battle = game.battles[seat];
  if (!battle || isLastCapture(battle)) {
    const turnOwed = trainer.turnRound < game.round || game.turns[seat] !== undefined;
    const turns = rank >= game.options.champion ? -1 : turnsFor(planner, trainer) - (turnOwed ? 1 : 0);
    return [{ chance: 1, rank, turns }];
  }
  const team = trainer.team.map((monster) => (monster.id === battle.home.monster.id ? battle.home.monster : monster));
  const outlook = outlookOf(game, { ...trainer, team });
  const chance = chanceToWin(game.rulings, battle);
  const travelTurns = battle.kind === 'rival' ? legTurns(outlook.dice.travel) : outlook.travelTurns;
  const won = { ...outlook, travelTurns, wounds: woundsAfterWin(outlook.wounds, chance) };
  won.rank += ranksAtStake(game, trainer, battle);
  return [
    { chance, rank: won.rank, turns: won.rank >= game.options.champion ? -1 : turnsToGo(planner, won) },
    { chance: 1 - chance, rank, turns: turnsToGo(planner, { ...outlook, wounds: 1 }) },
  ];
}

/** The chances of a field whose fates are known, in turn order. */
function race(game: Game, field: Fate[]): number[] {
  const inTurn = game.options.pace === 'inTurn';
  const finishes = field.map(({ turns }, place) => turns + (inTurn ? place / field.length : 0));
  const soonest = Math.min(...finishes);
  const roundsLeft = game.lastRound === null ? Number.POSITIVE_INFINITY : game.lastRound - game.round + 1;
  const luck = LUCK.least + LUCK.perRootTurn * Math.sqrt(Math.max(0, soonest));
  const crowned = inTurn && field.some(({ rank }) => rank >= game.options.champion);
  const weights = field.map(({ rank }, place) => {
    if (crowned) return rank >= game.options.champion ? 1 : 0;
    if (roundsLeft < soonest + 1) return Math.exp(rank / (LUCK_IN_RANKS * roundsLeft));
    return Math.exp((soonest - (finishes[place] ?? 0)) / luck);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** For every seat that plays or has played. The chances sum to 1, and a seat that resigned has none. */
export function winChances(game: Game): Record<SeatId, number> {
  const chances = Object.fromEntries([...game.order, ...Object.keys(game.trainers)].map((seat) => [seat, 0]));
  const trainers = trainersOf(game);
  if (game.phase !== 'playing' || trainers.length === 0) {
    const level = game.phase === 'over' ? game.winners : game.order;
    for (const seat of level) chances[seat] = 1 / level.length;
    return chances;
  }
  const planner = plannerOf(game);
  const fields = trainers
    .map((trainer) => fatesOf(planner, trainer))
    .reduce<Fate[][]>((known, fates) => known.flatMap((field) => fates.map((fate) => [...field, fate])), [[]]);
  for (const field of fields) {
    const weight = field.reduce((product, { chance }) => product * chance, 1);
    const shares = race(game, field);
    for (const [place, { seat }] of trainers.entries())
      chances[seat] = (chances[seat] ?? 0) + weight * (shares[place] ?? 0);
  }
  return chances;
}
