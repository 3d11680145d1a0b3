// The arithmetic of one legamon against another. The rules, the odds and the tactics all read it, so they agree.
import { type Almanac, entryOf, type MoveId, type Status, type Type } from '../content/almanac.ts';
import { ITEMS } from '../items.ts';
import { type Legamon, type Pool, usableMoves } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';
import { activeOf, type Battle, type Guard, otherSide, type SideName } from './battle.ts';
import type { Modifier } from './commands.ts';

const HELD_BONUS = 2;

export interface Arena {
  almanac: Almanac;
  rulings: Rulings;
  battle: Battle;
}

export type AttackKind = 'physical' | 'special';

/** A Strike (`move` is null) or a damaging move, as it would fall on the foe. */
export interface Weapon {
  move: MoveId | null;
  kind: AttackKind;
  pool: Pool;
  element: Type;
  modifiers: Modifier[];
  /** The sum of the modifiers. */
  bonus: number;
}

/** A plain snapshot of a legamon facing a foe, which tactics may vary to ask "what if". */
export interface Combatant {
  hp: number;
  stamina: number;
  focus: number;
  statuses: Status[];
  guard: Guard;
  /** A calm legamon leaves its foe 1 hp. */
  gentle: boolean;
  strike: Weapon;
  /** Its hardest-hitting move of each kind. */
  physical: Weapon | null;
  special: Weapon | null;
}

/** What a guard comes to against one attack. */
export type Stance = { is: 'none' } | { is: 'evade'; under: number } | { is: 'clash'; weapon: Weapon; dice: number };

/** +1 for each of the defender's types that the element is effective against, and −1 for each that it is not. */
export function typeEdge(almanac: Almanac, element: Type, types: Type[]): number {
  const { effective, ineffective } = almanac.chart[element];
  let edge = 0;
  for (const type of types) edge += Number(effective.includes(type)) - Number(ineffective.includes(type));
  return edge;
}

/** Returns what a Strike or a damaging move of this legamon would be against the foe that is out. */
export function armouryOf(
  { almanac, rulings, battle }: Arena,
  side: SideName,
  legamon: Legamon = activeOf(battle[side]),
  foe: Legamon = activeOf(battle[otherSide(side)]),
): (move: MoveId | null) => Weapon {
  const [own = 'normal'] = entryOf(almanac.species, legamon.species).types;
  const { types } = entryOf(almanac.species, foe.species);
  const held = legamon.held && ITEMS[legamon.held].boosts;
  const field = battle.field?.type;
  const syrum = battle[side].syrums[legamon.id]?.a ? legamon.level : 0;

  return (move) => {
    const entry = move === null ? null : entryOf(almanac.moves, move);
    const element = entry?.type ?? own;
    const edge = typeEdge(almanac, element, types);
    const modifiers: Modifier[] = [];
    if (edge !== 0) modifiers.push({ why: edge > 0 ? 'effective' : 'ineffective', amount: edge });
    if (held === element) modifiers.push({ why: 'held', amount: HELD_BONUS });
    if (field === element) modifiers.push({ why: 'field', amount: rulings.weatherBonus });
    if (syrum > 0) modifiers.push({ why: 'syrum', amount: syrum });
    const bonus = modifiers.reduce((sum, { amount }) => sum + amount, 0);
    const kind = entry?.kind === 'special' ? 'special' : 'physical';
    return { move, kind, pool: entry ? 'focus' : 'stamina', element, modifiers, bonus };
  };
}

export function combatantOf(
  arena: Arena,
  side: SideName,
  legamon: Legamon = activeOf(arena.battle[side]),
  foe?: Legamon,
): Combatant {
  const weaponOf = armouryOf(arena, side, legamon, foe);
  const best: Record<AttackKind, Weapon | null> = { physical: null, special: null };
  for (const move of usableMoves(legamon)) {
    const { kind } = entryOf(arena.almanac.moves, move);
    if (kind !== 'physical' && kind !== 'special') continue;
    const weapon = weaponOf(move);
    if (weapon.bonus > (best[kind]?.bonus ?? -Infinity)) best[kind] = weapon;
  }
  return {
    hp: legamon.hp,
    stamina: legamon.stamina,
    focus: legamon.focus,
    statuses: [...legamon.statuses],
    guard: arena.battle[side].guard,
    gentle: arena.battle.kind === 'calm' && side === 'away',
    strike: weaponOf(null),
    physical: best.physical,
    special: best.special,
  };
}

/** A physical attack is answered with a Strike while there is stamina for one, and otherwise with a move. */
function answerTo(defender: Combatant, kind: AttackKind): Weapon | null {
  if (kind === 'physical' && defender.stamina > 0) return defender.strike;
  return defender.focus > 0 ? defender[kind] : null;
}

/** One that cannot Clash evades. Poison stops evading, and Sleep stops both. */
export function stanceOf(rulings: Rulings, defender: Combatant, kind: AttackKind | 'status'): Stance {
  if (defender.statuses.includes('sleep')) return { is: 'none' };
  const weapon = defender.guard === 'clash' && kind !== 'status' && answerTo(defender, kind);
  if (weapon) return { is: 'clash', weapon, dice: Math.min(rulings.mostDice, defender[weapon.pool]) };
  if (defender.statuses.includes('poison')) return { is: 'none' };
  const pool = kind === 'physical' ? defender.stamina : defender.focus;
  return { is: 'evade', under: Math.min(pool + rulings.evadeBonus, rulings.bestEvade + 1) };
}

/** What the dice are worth: for a Strike the highest, +1 for each other die, and for a move their sum. */
export const forceOf = (isStrike: boolean, faces: number[]): number =>
  isStrike ? Math.max(...faces) + faces.length - 1 : faces.reduce((sum, face) => sum + face, 0);

/** A blow that lands deals at least 1. */
export const damageOf = (force: number, weapon: Weapon): number => Math.max(1, force + weapon.bonus);

export const halve = (damage: number): number => Math.ceil(damage / 2);
