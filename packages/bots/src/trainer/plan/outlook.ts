// How many turns a Trainer still needs. Each Monster counts as one number, its worth in marks, from which its level follows.
import {
  type Game,
  isSpecialAttack,
  type Monster,
  PRINTED,
  type Rulings,
  STARTER_STATS,
  titleLegs,
  topRank,
} from '@monster-trainer/engine/trainer';
import { chanceFrom } from '../fight/edge.ts';
import type { Manner } from '../fight/matchup.ts';
import type { Style } from './style.ts';

/** What a turn spent on growing brings, in marks, with hunting and without. */
export const marksPerTurn = ({ hunts }: Style): number => (hunts ? 10 : 8);

/** By how many levels a manner of fighting is better than the foe's, and what each point of Fame takes off that. */
const SKILL: Record<Manner, number> = { best: 1.3, textbook: 0.6, attack: 0, random: -0.6 };
const FAME_COST: Record<Manner, number> = { best: 0.6, textbook: 0.6, attack: 0.35, random: 0.3 };
/** The mean stat of the rival that a player picks out, less the player's Rank, and of a Champion's less their own. */
const USUAL_RIVAL = 5.3;
const MEAN_DIE = 3.5;
/** The Base Stat of a usual catch, and the turns that it takes. */
const USUAL_CATCH = { base: 4, turns: 1.1 };
/** The turns of healing after a lost battle, and after any battle when one Monster fights them all. */
const HEALING = { lost: 0.6, alone: 0.45 };

/** The marks that a stat of a size has cost. */
function costOf({ statCostDivisor: step }: Rulings, size: number): number {
  const tiers = Math.floor(size / step);
  return (step * tiers * (tiers + 1)) / 2 + (size - tiers * step) * (tiers + 1);
}

export function worthOfMonster(rulings: Rulings, monster: Monster): number {
  let worth = monster.marks + (monster.legendary ? 10 : 0);
  for (const stat of STARTER_STATS) worth += costOf(rulings, monster.stats[stat]);
  if (isSpecialAttack(monster.special)) return worth + 0.7 * monster.stats.special;
  return worth + (monster.special === 'predator' ? 0.6 * monster.stats.special : 0);
}

/** The Monsters, best first. */
export const byWorth = (rulings: Rulings, monsters: Monster[]): Monster[] =>
  monsters.toSorted((a, b) => worthOfMonster(rulings, b) - worthOfMonster(rulings, a));

/** The mean stat that a worth buys: the inverse of `costOf`, smoothed. */
export const levelOf = ({ statCostDivisor: step }: Rulings, worth: number): number =>
  Math.sqrt((step * step) / 4 + (step * worth) / 2) - step / 2;

/** The logarithm of the odds that one more level gives. */
export const leadPerLevel = (level: number): number => 2.4 / Math.sqrt(level);

const chanceAt = (level: number, foeLevel: number): number => chanceFrom(leadPerLevel(foeLevel) * (level - foeLevel));

/** The turns that a title match takes, with its restarts, from the chances of its legs in the order they are fought. */
export function titleTurns(chances: number[]): number {
  let turns = 0;
  let through = 1;
  for (const chance of chances) {
    turns += through;
    through *= chance;
  }
  return (turns + (1 - through) * HEALING.lost) / Math.max(through, 1e-4);
}

/** Gives marks to the least of some worths, which are in falling order, until it is level with the next. */
function topUp(worths: number[], marks: number): void {
  let pool = marks;
  for (let from = worths.length - 1; from >= 0; from--) {
    pool += worths[from] ?? 0;
    const even = pool / (worths.length - from);
    if (from === 0 || even <= (worths[from - 1] ?? 0)) {
      worths.fill(even, from);
      return;
    }
  }
}

/** The turns of battling from a Rank to the end, with no more spent on growing. */
function battlingTurns(game: Game, { manner }: Style, rank: number, squad: number[]): number {
  const { rulings, options } = game;
  const alone = squad.length === 1;
  const fame = alone ? rulings.topFame : Math.max(0, rulings.famePerWin + 1 - squad.length);
  const skill = SKILL[manner] - fame * FAME_COST[manner];
  let fighter = 0;
  for (const worth of squad) fighter += worth / squad.length;
  const gain = rulings.rankMarks + (rulings.rivalMarks + 5) / squad.length;
  const ranks = Math.max(0, topRank(game) - rank);
  let turns = 0;
  for (let risen = 0; risen < ranks; risen++) {
    const foe = Math.min(rank + risen + USUAL_RIVAL, options.champion + MEAN_DIE - 0.6);
    const chance = chanceAt(levelOf(rulings, fighter + gain * risen) + skill, foe);
    turns += (1 + (1 - chance) * HEALING.lost) / chance + (alone ? HEALING.alone : 0);
  }
  if (!options.titleMatch) return turns;
  const legs = squad
    .slice(0, titleLegs(game))
    .map((worth) => chanceAt(levelOf(rulings, worth + gain * ranks) + skill + 0.3, options.champion + MEAN_DIE));
  return turns + titleTurns(legs.reverse());
}

const MOST_GROWING_TURNS = 60;

function turnsWithSquad(game: Game, style: Style, rank: number, worths: number[], size: number): number {
  const { rulings } = game;
  const recruit = 4 * costOf(rulings, USUAL_CATCH.base + 3) + 6 + (rank - PRINTED.startingRank) * rulings.rankMarks;
  const squad = worths.slice(0, size);
  let catching = 0;
  while (squad.length < size) {
    squad.push(recruit);
    catching += USUAL_CATCH.turns;
  }
  squad.sort((a, b) => b - a);
  let least = Number.POSITIVE_INFINITY;
  for (let growing = 0; growing < MOST_GROWING_TURNS; growing++) {
    const turns = growing + battlingTurns(game, style, rank, squad);
    if (turns > least) break;
    least = turns;
    topUp(squad, marksPerTurn(style));
  }
  return catching + least;
}

/** More Monsters than this cannot be kept strong enough to be of use. */
export const LARGEST_SQUAD = 3;

/** The fewest Monsters with which the game can be won. */
export const leastSquad = (game: Game): number => (game.options.titleMatch ? titleLegs(game) : 1);

/** The turns to Champion for a Trainer of a Rank whose Monsters have these worths, and how many it should raise. */
export function outlookOf(game: Game, style: Style, rank: number, team: number[]): { turns: number; size: number } {
  const outlook = { turns: 0, size: leastSquad(game) };
  if (rank >= game.options.champion) return outlook;
  const worths = team.toSorted((a, b) => b - a);
  outlook.turns = turnsWithSquad(game, style, rank, worths, outlook.size);
  for (let size = outlook.size + 1; size <= (style.hunts ? LARGEST_SQUAD : 1); size++) {
    const turns = turnsWithSquad(game, style, rank, worths, size);
    if (turns < outlook.turns) Object.assign(outlook, { turns, size });
  }
  return outlook;
}
