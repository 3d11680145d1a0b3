// How a trainer on the trail stands: the state of the team, and what it could beat.
import {
  type ExpeditionView,
  INJURY_SLOTS,
  isAble,
  type Legamon,
  maxHp,
  type OwnTrainer,
  type PlayerView,
  poolOf,
  yearOf,
} from '@monster-trainer/engine/ichi';

export const freeSlots = ({ injuries, scars }: OwnTrainer): number => INJURY_SLOTS - injuries - scars;

/** The team's share of its hp, from 0 to 1. */
export const healthOf = ({ team }: OwnTrainer): number =>
  team.reduce((sum, { hp }) => sum + hp, 0) / team.reduce((sum, legamon) => sum + maxHp(legamon), 0);

/** How long it lasts times how hard it hits. */
export const mightOf = (legamon: Legamon): number =>
  legamon.hp * (4 + poolOf(legamon, 'stamina') + Math.max(1, legamon.focus));

/** Of a well legamon of a level, with its dice spread evenly. */
export function mightAt(level: number): number {
  const pool = 2 + (level - 1) / 3;
  return (9 + 3 * pool) * (4 + 2 * pool);
}

/** A rough chance that the team beats a foe of this might. */
export function chanceAgainst({ team }: OwnTrainer, might: number): number {
  const ours = team.filter(isAble).reduce((sum, legamon) => sum + mightOf(legamon), 0);
  return ours ** 3 / (ours ** 3 + might ** 3);
}

/** The level to expect of whatever lives here. Unknown country is taken to be a little remote. */
export function levelHere({ open, trainer: { knows } }: PlayerView, { goal }: ExpeditionView): number {
  const survey = goal.kind === 'ruin' ? knows.ruins[goal.ruin] : 'route' in goal ? knows.routes[goal.route] : undefined;
  return 1 + (survey?.remoteness ?? 1) + (yearOf(open.month) - 1) * open.rulings.wildLevelsAYear;
}

/** A point of a threat's attack and defence is worth about two levels. */
export const levelWithFury = (level: number, fury: number): number => level + 2 * fury;
