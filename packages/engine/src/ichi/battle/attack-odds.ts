// The exact odds of one attack, and of two that are made in the same round.
import { hasEffect } from '../content/effects.ts';
import type { Guard } from './battle.ts';
import {
  type Arena,
  type Combatant,
  damageOf,
  evadeUnder,
  forceOf,
  halve,
  mayClash,
  onlyWinds,
  priorityOf,
  secondHitOf,
  type Weapon,
} from './matchup.ts';

/** The ways that some d6 can fall. */
interface Spread {
  falls: { sum: number; force: number; chance: number }[];
  /** By total, the chance of a sum at or under it. Past its end, that is certain. */
  atMost: number[];
}

const FACES = [1, 2, 3, 4, 5, 6];
const spreads: { strike: Spread[]; move: Spread[] } = { strike: [], move: [] };

function countFalls(dice: number, isStrike: boolean): Spread {
  let rolls: number[][] = [[]];
  for (let die = 0; die < dice; die++) rolls = rolls.flatMap((faces) => FACES.map((face) => [...faces, face]));
  const falls: Spread['falls'] = [];
  for (const faces of rolls) {
    const [sum, force] = [forceOf(false, faces), forceOf(isStrike, faces)];
    const alike = falls.find((fall) => fall.sum === sum && fall.force === force);
    if (alike) alike.chance += 1 / rolls.length;
    else falls.push({ sum, force, chance: 1 / rolls.length });
  }
  const atMost = Array.from(
    { length: 6 * dice },
    (_, total) => rolls.filter((faces) => forceOf(false, faces) <= total).length / rolls.length,
  );
  return { falls, atMost };
}

function spreadOf(dice: number, isStrike: boolean): Spread {
  const known = isStrike ? spreads.strike : spreads.move;
  known[dice] ??= countFalls(dice, isStrike);
  return known[dice];
}

/** The chance that so many d6 come to more than a total. */
export const chanceOver = (dice: number, total: number): number => 1 - (spreadOf(dice, false).atMost[total] ?? 1);

export interface Blow {
  by: Combatant;
  on: Combatant;
  weapon: Weapon;
  dice: number;
  pull: boolean;
}

export interface Landing {
  /** The chance that it lands, if only by half. A status move lands when it is not resisted. */
  hit: number;
  /** The hp that the foe can expect to lose, and the chance that it faints. */
  damage: number;
  faint: number;
}

export const NO_LANDING: Landing = { hit: 0, damage: 0, faint: 0 };

/** Adds to the odds a blow that lands for so much, with any second hit. */
function count(odds: Landing, { by, on, pull }: Blow, second: Weapon | null, damage: number, chance: number): void {
  const { hp } = on.legamon;
  const spares = pull || by.gentle;
  const most = hp - Number(spares || on.holdsOn);
  odds.hit += chance;
  if (!second) {
    odds.damage += chance * Math.min(most, damage);
    if (damage >= hp && most === hp) odds.faint += chance;
    return;
  }
  // Holding on against the first hit leaves nothing for the second.
  const mostOfTwo = damage >= hp && !spares ? hp : most;
  for (const face of FACES) {
    const both = Math.min(mostOfTwo, damage + damageOf(face, second));
    odds.damage += (chance / 6) * both;
    if (both === hp) odds.faint += chance / 6;
  }
}

/** `lands` is the chance that dice of a sum land in full, and `halved` the chance that they land by half. */
function landingOf(blow: Blow, lands: (sum: number) => number, halved: number): Landing {
  const { weapon, dice } = blow;
  const odds = { hit: 0, damage: 0, faint: 0 };
  const second = hasEffect(weapon.effects, 'twice') ? secondHitOf(weapon) : null;
  const times = hasEffect(weapon.effects, 'windUp') ? 2 : 1;
  for (const { sum, force, chance } of spreadOf(dice, weapon.move === null).falls) {
    const damage = times * damageOf(force, weapon);
    count(odds, blow, second, damage, chance * lands(sum));
    if (halved > 0) count(odds, blow, second, halve(damage), chance * halved);
  }
  return odds;
}

/** Against a foe that evades. For a wind-up, these are the odds of the blow to come. */
export function evadedOdds({ rulings }: Arena, blow: Blow): Landing {
  const { weapon, on } = blow;
  const evaded = ((evadeUnder(rulings, weapon, on.legamon) ?? 1) - 1) / 10;
  if (weapon.kind === 'status') return { hit: 1 - evaded, damage: 0, faint: 0 };
  return landingOf(blow, () => 1 - evaded, weapon.kind === 'special' ? evaded : 0);
}

/** In a Clash against so many dice. Whoever attacked first wins a tie. */
export function clashOdds(blow: Blow, against: number, first: boolean): Landing {
  const { atMost } = spreadOf(against, false);
  return landingOf(blow, (sum) => atMost[first ? sum : sum - 1] ?? 1, 0);
}

export function goesBefore({ battle }: Arena, one: Blow, other: Blow): boolean {
  const lead = priorityOf(one.weapon, one.by.form) - priorityOf(other.weapon, other.by.form);
  return lead === 0 ? battle.first === one.by.side : lead > 0;
}

/** Whether the later of two blows, under this guard, meets the earlier. */
export const meets = (earlier: Blow, later: Blow, guard: Guard): boolean =>
  guard === 'clash' &&
  !onlyWinds(earlier.weapon, earlier.by.form) &&
  mayClash(earlier.weapon, later.weapon, later.by.form);
