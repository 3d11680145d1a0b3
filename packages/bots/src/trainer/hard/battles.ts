// What a battle would do to the turns that are left: against a find on the table, a rival to come, or a player.
import { contestOdds } from '@monster-trainer/engine/core';
import {
  type Battle,
  type Fighter,
  type Find,
  findFighter,
  type Game,
  type Monster,
  marksForBeating,
  monsterOf,
  newBattle,
  playerFighter,
  ranksForBeating,
  type Trainer,
  tamed,
  trainerOf,
  upsetRank,
} from '@monster-trainer/engine/trainer';
import { beforeInitiative } from '../initiative.ts';
import { quickSolverFor } from '../solver/solved.ts';
import type { Stakes } from '../solver/solver.ts';
import { guessChance, raised, woundsAfterWin } from './level.ts';
import { aceOf, afterTurn, type Outlook, outlookOf, type Planner, promisedLevel, turnsToGo } from './outlook.ts';
import { citiesLeft, stepsToNearest, turnsOver } from './route.ts';

/** A Trainer about to battle with one of their Monsters. */
export interface Contender {
  planner: Planner;
  trainer: Trainer;
  monster: Monster;
  isAce: boolean;
  outlook: Outlook;
  /** The turns left after walking away, and after losing. */
  walking: number;
  losing: number;
  /** The turns of travel onward, once this city's pennant is won. */
  onward: number;
}

export function contenderOf(planner: Planner, trainer: Trainer, id: string | null): Contender {
  const { game } = planner;
  const monster = monsterOf(trainer, id);
  const isAce = monster === aceOf(game, trainer);
  const outlook = outlookOf(game, trainer);
  const walking = turnsToGo(planner, afterTurn(game, outlook));
  // A fainted Monster cannot even Train, and only a city heals it at once.
  const fainted = turnsToGo(planner, { ...outlook, wounds: 1 }) + (outlook.inWilderness ? FAINTED_IN_THE_WILD : 0);
  const next = citiesLeft(game, [...trainer.pennants, trainer.place]);
  const onward = turnsOver(outlook.dice.travel, stepsToNearest(game, trainer.place, next));
  return { planner, trainer, monster, isAce, outlook, walking, losing: isAce ? fainted : walking + SPARE_LOST, onward };
}

const FAINTED_IN_THE_WILD = 0.4;
const SPARE_LOST = 0.05;

/** The outlook after a win that had this chance, and brought these marks. Only the ace's wounds and marks count. */
function afterWin({ planner: { game }, outlook, isAce }: Contender, chance: number, marks: number): Outlook {
  if (!isAce) return afterTurn(game, outlook);
  return {
    ...outlook,
    level: raised(game.rulings, outlook.level, marks),
    wounds: woundsAfterWin(outlook.wounds, chance),
  };
}

const either = ({ losing }: Contender, chance: number, winning: number): number =>
  chance * winning + (1 - chance) * losing;

export function turnsAfterRival(contender: Contender, gap: number, chance: number): number {
  const { planner, outlook, onward } = contender;
  const { rulings } = planner.game;
  const won = afterWin(contender, chance, rulings.rivalMarks);
  won.rank = outlook.rank + ranksForBeating(rulings, gap);
  won.coins += gap;
  won.travelTurns = onward;
  return either(contender, chance, turnsToGo(planner, won));
}

function turnsAfterWild(contender: Contender, wild: Monster, chance: number): number {
  const { planner, trainer } = contender;
  const base = wild.base ?? 0;
  const { rulings, turns } = planner.game;
  const found = Math.max(1, turns[trainer.seat]?.finds.length ?? 0);
  const won = afterWin(contender, chance, marksForBeating(rulings, base, found));
  const joined = outlookOf(planner.game, { ...trainer, team: [...trainer.team, tamed(rulings, wild)] });
  const kept = joined.level > won.level ? { ...joined, wounds: 1 } : { ...won, coins: joined.coins, dice: joined.dice };
  const caught = contestOdds(trainer.skills.training, base).win;
  return either(contender, chance, caught * turnsToGo(planner, kept) + (1 - caught) * turnsToGo(planner, won));
}

export const turnsAfterFind = (contender: Contender, { monster, rival }: Find, chance: number): number =>
  rival
    ? turnsAfterRival(contender, rival.rank - contender.trainer.rank, chance)
    : turnsAfterWild(contender, monster, chance);

export function turnsAfterDuel(contender: Contender, defender: Trainer, chance: number): number {
  const { planner, trainer } = contender;
  const { game } = planner;
  const won = afterWin(contender, chance, 0);
  won.rank += upsetRank(game, trainer.seat, defender.seat) === null ? 0 : 1;
  won.coins += Math.min(game.rulings.duelStake, defender.coins);
  return either(contender, chance, turnsToGo(planner, won));
}

/** Small, so that the chance of a win that players are shown stays true of the way the bot fights. */
const ALL_HEALTH = 0.08;
const CAPTURE = { forTheRanch: 0.15, toLead: 0.3 };

export function stakesOf(game: Game, { seat, kind, home, away }: Battle): Stakes {
  const health = ALL_HEALTH / home.monster.stats.health;
  if (kind !== 'wild') return { health, capture: 0 };
  const trainer = trainerOf(game, seat);
  const level = (monster: Monster) => promisedLevel(game, trainer, monster);
  const leads = level(tamed(game.rulings, away.monster)) > level(aceOf(game, trainer));
  return { health, capture: leads ? CAPTURE.toLead : CAPTURE.forTheRanch };
}

export const guessAgainst = ({ planner, trainer, monster }: Contender, foe: Fighter): number =>
  guessChance(planner.game.rulings, monster, trainer.skills.training, foe.monster, foe.training);

/** The chance of a win, from the very solver that the battle would be fought by, less what its other stakes add. */
export function solveAgainst({ planner: { game }, trainer, monster }: Contender, foe: Fighter): number {
  const battle = newBattle(trainer.seat, trainer.place, playerFighter(trainer, monster.id), foe);
  const stakes = stakesOf(game, battle);
  const solver = quickSolverFor(game.rulings, battle, stakes);
  const worth = beforeInitiative(game.rulings, battle, (begun) => solver.worth(begun));
  return Math.min(1, worth / (1 + 0.7 * (stakes.health * monster.health + stakes.capture)));
}

export const guessAtFind = (contender: Contender, find: Find): number =>
  turnsAfterFind(contender, find, guessAgainst(contender, findFighter(find)));
