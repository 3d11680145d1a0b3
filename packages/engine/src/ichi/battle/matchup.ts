// The arithmetic of one legamon against another. The rules, the odds and the tactics all read it, so they agree.
import { type Almanac, entryOf, type MoveId, type MoveKind, type Status, type Type } from '../content/almanac.ts';
import { type Condition, hasEffect, isRider, type MoveEffect, type Pool, type Trigger } from '../content/effects.ts';
import { GRIT_BONUS, hasPerk } from '../folk/bond.ts';
import { ITEMS } from '../items.ts';
import { type Legamon, maxHp } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';
import { activeOf, type Battle, type Form, freshForm, isSpared, onceKey, otherSide, type SideName } from './battle.ts';
import type { EffectSource, Modifier } from './commands.ts';
import { planOf } from './plans.ts';

const HELD_BONUS = 2;

export interface Arena {
  almanac: Almanac;
  rulings: Rulings;
  battle: Battle;
}

/** A legamon as it stands in a battle, or as it would if it came out now. */
export interface Combatant {
  side: SideName;
  legamon: Legamon;
  form: Form;
  /** It leaves its foe 1 hp. */
  gentle: boolean;
  /** Its Bond will leave it 1 hp, once. */
  holdsOn: boolean;
}

/** A Strike (`move` is null) or a move, as it would fall on the foe. */
export interface Weapon {
  move: MoveId | null;
  kind: MoveKind;
  pool: Pool;
  element: Type;
  /** The move's own, and those that a trait lends it. */
  effects: MoveEffect[];
  modifiers: Modifier[];
  /** The sum of the modifiers. */
  bonus: number;
}

const FRESH = freshForm();

export function combatantOf({ battle }: Arena, side: SideName, legamon = activeOf(battle[side])): Combatant {
  const own = battle[side];
  return {
    side,
    legamon,
    form: legamon === activeOf(own) ? own.form : FRESH,
    gentle: side === 'away' && isSpared(battle),
    holdsOn: hasPerk(legamon, 'holdOn') && !own.spent.includes(onceKey(legamon, 'holdOn')),
  };
}

/** +1 for each of the defender's types that the element is effective against, and −1 for each that it is not. */
export function typeEdge(almanac: Almanac, element: Type, types: Type[]): number {
  const { effective, ineffective } = almanac.chart[element];
  let edge = 0;
  for (const type of types) edge += Number(effective.includes(type)) - Number(ineffective.includes(type));
  return edge;
}

/** What a legamon's trait and its leader's plan do at such a moment. */
export function traitEffects(
  { almanac, battle }: Arena,
  side: SideName,
  legamon: Legamon,
  when: Trigger,
): { source: EffectSource; effect: MoveEffect }[] {
  const { trait } = entryOf(almanac.species, legamon.species);
  const { plan } = battle[side];
  const found: { source: EffectSource; effect: MoveEffect }[] = [];
  if (trait?.when === when) found.push({ source: 'trait', effect: trait.effect });
  if (plan)
    for (const each of planOf(plan).traits) if (each.when === when) found.push({ source: 'plan', effect: each.effect });
  return found;
}

export const isLow = (legamon: Legamon): boolean => 2 * legamon.hp <= maxHp(legamon);

function isMet(battle: Battle, condition: Condition, by: Combatant, on: Combatant, element: Type): boolean {
  switch (condition) {
    case 'weather':
      return battle.field?.type === element;
    case 'status':
      return on.legamon.statuses.length > 0;
    case 'fresh':
      return by.form.fresh;
    case 'desperate':
      return isLow(by.legamon);
    case 'weakened':
      return isLow(on.legamon);
    case 'slower':
      return battle.first !== by.side;
  }
}

export const poolFor = (kind: MoveKind): Pool => (kind === 'physical' ? 'stamina' : 'focus');

export function weaponOf(arena: Arena, by: Combatant, on: Combatant, move: MoveId | null): Weapon {
  const { almanac, rulings, battle } = arena;
  const { legamon, side } = by;
  const entry = move === null ? null : entryOf(almanac.moves, move);
  const kind = entry?.kind ?? 'physical';
  const element = entry?.type ?? entryOf(almanac.species, legamon.species).types[0] ?? 'normal';
  const weapon: Weapon = {
    move,
    kind,
    pool: poolFor(kind),
    element,
    effects: entry?.effects ?? [],
    modifiers: [],
    bonus: 0,
  };
  if (kind === 'status') return weapon;

  function add(why: Modifier['why'], amount: number): void {
    if (amount === 0) return;
    weapon.modifiers.push({ why, amount });
    weapon.bonus += amount;
  }
  const due = (effect: MoveEffect) =>
    effect.is === 'payoff' && isMet(battle, effect.when, by, on, element) ? effect.amount : 0;

  if (entry) {
    add('power', entry.power);
    add('level', Math.floor(legamon.level / rulings.levelsAPoint));
    for (const effect of entry.effects) add('payoff', due(effect));
    for (const { effect } of traitEffects(arena, side, legamon, 'attacking')) {
      if (effect.is === 'payoff') add('trait', due(effect));
      else if (isRider(effect) || !hasEffect(weapon.effects, effect.is)) weapon.effects = [...weapon.effects, effect];
    }
  }
  const edge = typeEdge(almanac, element, entryOf(almanac.species, on.legamon.species).types);
  add(edge > 0 ? 'effective' : 'ineffective', edge * rulings.typeBonus);
  add('attack', by.form.attack);
  if (on.form.defence < 0 || !hasEffect(weapon.effects, 'pierce')) add('defence', -on.form.defence);
  if (legamon.held && ITEMS[legamon.held].boosts === element) add('held', HELD_BONUS);
  if (battle.field?.type === element) add('field', rulings.weatherBonus);
  if (battle[side].syrums[legamon.id]?.a) add('syrum', legamon.level);
  if (hasPerk(legamon, 'grit') && isLow(legamon)) add('grit', GRIT_BONUS);
  return weapon;
}

/** Sleep takes a legamon only once a battle, so that nobody is kept from playing. */
export const isProofAgainst = (
  battle: Battle,
  { side, legamon }: Pick<Combatant, 'side' | 'legamon'>,
  status: Status,
): boolean =>
  legamon.statuses.includes(status) || (status === 'sleep' && battle[side].spent.includes(onceKey(legamon, 'sleep')));

/** Why a legamon cannot use a move, however many dice it has. */
export function objectionToMove(
  { almanac, battle }: Arena,
  by: Combatant,
  on: Combatant,
  move: MoveId,
): 'usedOnce' | 'noEffect' | null {
  const { kind, effects } = entryOf(almanac.moves, move);
  if (hasEffect(effects, 'once') && battle[by.side].spent.includes(onceKey(by.legamon, move))) return 'usedOnce';
  const needless =
    kind === 'status' && effects.some((each) => each.is === 'inflict' && isProofAgainst(battle, on, each.status));
  return needless ? 'noEffect' : null;
}

/** The higher goes sooner, whoever is faster. A trainer's own doings come before all of these. */
export function priorityOf({ effects }: Weapon, { winding }: Form): number {
  if (winding) return 1;
  return Number(hasEffect(effects, 'first')) - Number(hasEffect(effects, 'last'));
}

/** Whether a use of the weapon now only winds it up. */
export const onlyWinds = ({ effects }: Weapon, { winding }: Form): boolean => !winding && hasEffect(effects, 'windUp');

/** Whether an attack that has yet to be made can meet the one that is coming. */
export const mayClash = (coming: Weapon, answer: Weapon, form: Form): boolean =>
  coming.kind === answer.kind &&
  coming.kind !== 'status' &&
  !hasEffect(coming.effects, 'pierce') &&
  !onlyWinds(answer, form);

/**
 * The d10 must be under this, or it is null if there is no evading: a Strike and a piercing move are sure, and Poison
 * and Sleep stop it. `pools` are the defender's as the round began.
 */
export function evadeUnder(
  rulings: Rulings,
  weapon: Weapon,
  on: Legamon,
  pools: Record<Pool, number> = on,
): number | null {
  if (weapon.move === null || hasEffect(weapon.effects, 'pierce')) return null;
  if (on.statuses.includes('sleep') || on.statuses.includes('poison')) return null;
  const best = weapon.kind === 'physical' ? rulings.bestDodge : rulings.bestEvade;
  return Math.min(pools[weapon.pool] + rulings.evadeBonus, best + 1);
}

/** What the dice are worth: for a Strike the highest, +1 for each other die, and for a move their sum. */
export const forceOf = (isStrike: boolean, faces: number[]): number =>
  isStrike ? Math.max(...faces) + faces.length - 1 : faces.reduce((sum, face) => sum + face, 0);

/** A blow that lands deals at least 1. */
export const damageOf = (force: number, weapon: Weapon): number => Math.max(1, force + weapon.bonus);

const ON_EVERY_HIT: Modifier['why'][] = ['effective', 'ineffective', 'attack', 'defence'];

/** A second hit is one die, to which only type, attack and defence apply. */
export function secondHitOf(weapon: Weapon): Weapon {
  const modifiers = weapon.modifiers.filter(({ why }) => ON_EVERY_HIT.includes(why));
  return { ...weapon, modifiers, bonus: modifiers.reduce((sum, { amount }) => sum + amount, 0) };
}

export const halve = (damage: number): number => Math.ceil(damage / 2);

/** Both sides, as seen from one of them. */
export const facing = (arena: Arena, side: SideName): [own: Combatant, foe: Combatant] => [
  combatantOf(arena, side),
  combatantOf(arena, otherSide(side)),
];
