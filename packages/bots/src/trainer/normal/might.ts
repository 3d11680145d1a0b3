// A Monster's fighting strength as one number, in dice of Attacking or Defending. It is a rule of thumb for foes that
// are not rolled yet; a foe on the table gets a real forecast.
import { contestOdds } from '@monster-trainer/engine/core';
import type { Monster } from '@monster-trainer/engine/trainer';

/** One die changes the damage dealt by about a fifth, so doubling Health or actions is worth about three. */
const DICE_PER_LOG = 4.5;
/** The last hit usually deals more than it needs to. */
const OVERKILL = 1.5;
/** The Advantage, less the actions that it takes to win it. */
const ADVANTAGE = 2.5;
/** The action that a Special attack costs. */
const LOST_ACTION = 0.8;
const MEAN_DIE = 3.5;
/** Every stat is its Base Stat and a die; a foe's Special is worth this share of one, on average. */
const SPECIAL_SHARE = 0.15;

function specialWorth({ special, stats }: Monster): number {
  if (special === 'stunning' || special === 'skinning') return Math.max(0, stats.special / 2 - LOST_ACTION);
  if (special === 'catching') return stats.special / 20;
  // Two stats against one Type in five, where the Type alone has often settled it.
  return special === 'predator' ? stats.special / 5 : 0;
}

/** How far a Monster, with its present wounds, is ahead of the average foe of a Base Stat. */
export function leadOver(monster: Monster, training: number, base: number): number {
  const { attacking, defending, dashing, wildness } = monster.stats;
  const usual = base + MEAN_DIE;
  const foeDashing = Math.round(usual);
  const obeys = 1 - contestOdds(wildness, training).win;
  return (
    attacking +
    defending -
    (2 + SPECIAL_SHARE) * usual +
    DICE_PER_LOG * Math.log((obeys * (monster.health + OVERKILL)) / (usual + OVERKILL)) +
    ADVANTAGE * (contestOdds(dashing, foeDashing).win - contestOdds(foeDashing, dashing).win) +
    specialWorth(monster)
  );
}

/** Five equally likely foes of one Base Stat, by how much stats, Type and Special put them off the average. */
const SPREAD = [-5.4, -2.2, 0, 2.2, 5.4];
/** The lead that multiplies the odds of winning by e. */
const LUCK = 1.5;

/** The chances of beating five equally likely foes of a Base Stat. */
export function chancesAgainst(monster: Monster, training: number, base: number): number[] {
  const lead = leadOver(monster, training, base);
  return SPREAD.map((offset) => 1 / (1 + Math.exp(-(lead + offset) / LUCK)));
}
