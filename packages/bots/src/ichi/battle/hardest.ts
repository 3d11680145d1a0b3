// Taking the biggest damage on offer, whatever else may come of it.
import {
  type Arena,
  type BattleAction,
  type Combatant,
  evadedOdds,
  onlyWinds,
  type Weapon,
} from '@monster-trainer/engine/ichi';
import { bestOf } from '../../core/best.ts';
import type { Position } from './position.ts';

/** The damage that a button shows for the attack with all the dice that it can have. A wind-up takes two rounds over it. */
export function biggestDamage(arena: Arena, by: Combatant, on: Combatant, weapons: Weapon[]) {
  const blows = weapons
    .map((weapon) => ({ by, on, weapon, dice: Math.min(arena.rulings.mostDice, by.legamon[weapon.pool]), pull: false }))
    .filter(({ weapon, dice }) => weapon.kind !== 'status' && dice > 0);
  if (blows.length === 0) return null;
  return bestOf(blows, (blow) => evadedOdds(arena, blow).damage / (onlyWinds(blow.weapon, by.form) ? 2 : 1));
}

/** Null for a legamon that cannot attack. */
export function hardestAttack(position: Position): BattleAction | null {
  const { by, on, weapons } = position.outlook.own;
  const best = by.legamon.statuses.includes('sleep') ? null : biggestDamage(position, by, on, weapons);
  if (!best) return null;
  const { weapon, dice } = best.item;
  const guard = 'evade';
  return weapon.move === null
    ? { type: 'strike', dice, pull: false, guard }
    : { type: 'useMove', move: weapon.move, dice, guard };
}
