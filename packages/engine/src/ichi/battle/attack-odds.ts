// The exact odds of one attack against one guard.
import type { Rulings } from '../rulings.ts';
import { type Combatant, damageOf, forceOf, halve, type Stance, stanceOf, type Weapon } from './matchup.ts';

/** The ways that some d6 can fall. */
interface Spread {
  falls: { sum: number; force: number; chance: number }[];
  /** By total, the chance of a sum at or under it. Past its end, that is certain. */
  atMost: number[];
}

const spreads: { strike: Spread[]; move: Spread[] } = { strike: [], move: [] };

function countFalls(dice: number, isStrike: boolean): Spread {
  let rolls: number[][] = [[]];
  for (let die = 0; die < dice; die++) rolls = rolls.flatMap((faces) => [1, 2, 3, 4, 5, 6].map((f) => [...faces, f]));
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

export const evadeChance = (stance: Stance): number => (stance.is === 'evade' ? (stance.under - 1) / 10 : 0);

export interface AttackOdds {
  stance: Stance;
  /** The chance that it lands, if only by half. */
  hit: number;
  /** The hp that the foe can expect to lose, and the chance that it faints. */
  damage: number;
  faint: number;
  /** The chance of losing a Clash, the hp that the attacker can expect to lose by it, and the chance that it faints. */
  backfire: number;
  recoil: number;
  fall: number;
}

export interface Attack {
  weapon: Weapon;
  dice: number;
  pull: boolean;
}

export function attackOdds(rulings: Rulings, by: Combatant, on: Combatant, { weapon, dice, pull }: Attack): AttackOdds {
  const stance = stanceOf(rulings, on, weapon.kind);
  const spread = spreadOf(dice, weapon.move === null);
  const answer = stance.is === 'clash' ? spreadOf(stance.dice, stance.weapon.move === null) : null;
  const evaded = evadeChance(stance);
  const halved = weapon.kind === 'special' ? evaded : 0;
  const most = on.hp - Number(pull || by.gentle);
  const odds = { stance, hit: 0, damage: 0, faint: 0, backfire: 0, recoil: 0, fall: 0 };

  for (const { sum, force, chance } of spread.falls) {
    const whole = answer ? (answer.atMost[sum] ?? 1) : 1 - evaded;
    const dealt = Math.min(most, damageOf(force, weapon));
    const half = halved && Math.min(most, halve(damageOf(force, weapon)));
    odds.hit += chance * (whole + halved);
    odds.damage += chance * (whole * dealt + halved * half);
    if (dealt === on.hp) odds.faint += chance * (whole + (half === on.hp ? halved : 0));
  }
  if (answer && stance.is === 'clash') {
    for (const { sum, force, chance } of answer.falls) {
      const won = chance * (spread.atMost[sum - 1] ?? 1);
      const dealt = Math.min(by.hp - Number(on.gentle), damageOf(force, stance.weapon));
      odds.backfire += won;
      odds.recoil += won * dealt;
      if (dealt === by.hp) odds.fall += won;
    }
  }
  return odds;
}

/** The chance that a status move takes. */
export const statusChance = (rulings: Rulings, on: Combatant): number =>
  1 - evadeChance(stanceOf(rulings, on, 'status'));
