// What can be seen of the foe's next attack.

import type { Blow } from './attack-odds.ts';
import { type Guard, type LegamonAction, otherSide, type SideName } from './battle.ts';
import { type Arena, type Combatant, combatantOf, weaponOf } from './matchup.ts';

/** Null for an action that is no attack. */
export function blowOf(arena: Arena, by: Combatant, on: Combatant, action: LegamonAction): Blow | null {
  if (action.type !== 'strike' && action.type !== 'useMove') return null;
  const weapon = weaponOf(arena, by, on, action.type === 'useMove' ? action.move : null);
  return { by, on, weapon, dice: action.dice, pull: action.type === 'strike' && action.pull };
}

/** Any action but an attack evades. */
export const guardOf = (action: LegamonAction | null): Guard => (action && 'guard' in action ? action.guard : 'evade');

/** The attack that the foe of a side is plainly about to make, as it would fall on `on`. */
export function comingAt(arena: Arena, side: SideName, on = combatantOf(arena, side)): Blow | null {
  const { intent } = arena.battle[otherSide(side)];
  return intent && blowOf(arena, combatantOf(arena, otherSide(side)), on, intent);
}
