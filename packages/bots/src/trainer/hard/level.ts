// A Monster's level: the Base Stat of the foes that it beats half the time. It stands in for the solver against foes
// that are not rolled yet. The weights are a logistic fit to the solver's answers, in dice of Attacking or Defending.
import { contestOdds } from '@monster-trainer/engine/core';
import { type Monster, matchUp, type Rulings } from '@monster-trainer/engine/trainer';

/** The lead that multiplies the odds of winning by e. */
const LUCK = 2.5;
const DICE_PER_LOG_HEALTH = 5.3;
/** The last hit usually deals more than it needs to. */
const OVERKILL = 1.5;
/** The action that a Special attack costs. */
const LOST_ACTION = 1.2;
const MEAN_DIE = 3.5;
/** What the Specials of the opposition are worth on average, for each of their dice. */
const SPECIAL_SHARE = 0.15;
/** Three equally likely foes of one Base Stat, by how far stats, Type and Special put them from the average. */
export const SPREAD = [-5.6, 0, 5.6];

/** A rival leaves the Advantage alone unless it is the quicker, so an even match in Dashing favours the player. */
const dashingWorth = ({ advantageDice }: Rulings, lead: number): number =>
  2.2 * advantageDice * Math.tanh((lead + 1.8) / 5);

const dashingTaken = ({ special, stats }: Monster): number =>
  special === 'catching' ? Math.max(0, 0.4 * stats.special - LOST_ACTION) : 0;

/** All that does not depend on the foe. A wild Monster has no Trainer to disobey, and makes no Special attack. */
function strengthOf({ special, stats, health }: Monster, training: number | null): number {
  const obeys = training === null ? 1 : 1 - contestOdds(stats.wildness, training).win;
  const weakens = training !== null && (special === 'stunning' || special === 'skinning');
  return (
    stats.attacking +
    stats.defending +
    DICE_PER_LOG_HEALTH * Math.log(obeys * (health + OVERKILL)) +
    (weakens ? Math.max(0.1 * stats.special, 0.55 * stats.special - LOST_ACTION) : 0)
  );
}

const typeWorth = (own: Monster, foe: Monster): number =>
  matchUp(own.type, foe.type) > 0 ? 4 + (own.special === 'predator' ? 2 * own.stats.special : 0) : 0;

export const chanceAt = (lead: number): number => 1 / (1 + Math.exp(-lead / LUCK));

/** A first guess at a battle with a foe on the table, to spare the solver those that are not worth it. */
export function guessChance(rulings: Rulings, own: Monster, training: number, foe: Monster, theirs: number | null) {
  const quicker = own.stats.dashing + dashingTaken(own) - foe.stats.dashing;
  const types = typeWorth(own, foe) - typeWorth(foe, own);
  return chanceAt(strengthOf(own, training) - strengthOf(foe, theirs) + types + dashingWorth(rulings, quicker));
}

/** The dice of lead that one more Base Stat takes away. */
export const dicePerLevel = ({ advantageDice }: Rulings): number => 2.55 + 0.27 * advantageDice;

export const marksPerLevel = (rulings: Rulings, level: number): number =>
  dicePerLevel(rulings) * ((Math.max(0, level) + MEAN_DIE + 1) / rulings.statCostDivisor + 0.3);

/** A level once some marks are well spent. */
export const raised = (rulings: Rulings, level: number, marks: number): number =>
  level + marks / marksPerLevel(rulings, level + marks / 2 / marksPerLevel(rulings, level));

/** With its present wounds, and judged against the foes of `base`, since Dashing counts only against the foe's. */
export function levelOf(rulings: Rulings, monster: Monster, training: number, base: number): number {
  const usual = base + MEAN_DIE;
  const quicker = monster.stats.dashing + dashingTaken(monster) - usual;
  const lead =
    strengthOf(monster, training) +
    (dashingWorth(rulings, quicker - 1.7) + dashingWorth(rulings, quicker + 1.7)) / 2 +
    // Two stats against one Type in five, and it can often pick that foe from several.
    (monster.special === 'predator' ? 0.4 * monster.stats.special : 0) -
    (2 + SPECIAL_SHARE) * usual -
    DICE_PER_LOG_HEALTH * Math.log(usual + OVERKILL);
  return base + lead / dicePerLevel(rulings);
}

/** The Health that a Monster of a level is likely to have. */
export const healthAt = (level: number): number => Math.max(5, level + 5);

/** The dice that wounds cost, as a share of full Health, against the same Monster unhurt. */
export const woundedBy = (wounds: number, health: number): number =>
  DICE_PER_LOG_HEALTH * Math.log((health + OVERKILL) / ((1 - wounds) * health + OVERKILL));

/** A winner's wounds, as a share of full Health: the closer the battle, the worse. */
export const woundsAfterWin = (wounds: number, chance: number): number =>
  wounds + (1 - wounds) * 0.55 * Math.sqrt(Math.sqrt(1 - chance));
