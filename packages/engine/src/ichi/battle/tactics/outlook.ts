// How a fight between two legamon is likely to go: how hard each hits, and how many more turns each will have.
import { hasEffect, type Pool } from '../../content/effects.ts';
import { isAble, poolSize, readyMoves } from '../../legamon.ts';
import {
  type Arena,
  type Combatant,
  evadeUnder,
  objectionToMove,
  secondHitOf,
  type Weapon,
  weaponOf,
} from '../matchup.ts';

/** One legamon's means against another. */
export interface Arsenal {
  by: Combatant;
  on: Combatant;
  /** The Strike, and the moves that it may use now. */
  weapons: Weapon[];
  /** For each pool, by the dice spent, the damage of its best attack. */
  punch: Record<Pool, number[]>;
  /** The damage a turn, over its next three. */
  pace: number;
}

const STRIKE_FORCE = [0, 3.5, 5.47, 6.96];

/** Quicker than the exact odds, and blind to the hp that the foe has left. */
export function roughDamage({ rulings }: Arena, weapon: Weapon, on: Combatant, dice: number): number {
  if (weapon.kind === 'status') return 0;
  const force = weapon.move === null ? (STRIKE_FORCE[dice] ?? dice + 4) : 3.5 * dice;
  const second = hasEffect(weapon.effects, 'twice') ? Math.max(1, 3.5 + secondHitOf(weapon).bonus) : 0;
  const evaded = ((evadeUnder(rulings, weapon, on.legamon) ?? 1) - 1) / 10;
  return (Math.max(1, force + weapon.bonus) + second) * (1 - evaded * (weapon.kind === 'special' ? 0.5 : 1));
}

/**
 * The damage of its coming turns, each by its weight, if it starts from these pools and always hits its hardest. A die
 * returns to each pool before every one of them. It makes no attack in the first `idle`.
 */
export function burst({ by, punch }: Arsenal, stamina: number, focus: number, weights: number[], idle = 0): number {
  const [mostStamina, mostFocus] = [poolSize(by.legamon, 'stamina'), poolSize(by.legamon, 'focus')];
  const mostDice = punch.stamina.length - 1;
  let [s, f, total] = [stamina, focus, 0];
  for (let turn = 0; turn < weights.length; turn++) {
    s = Math.min(mostStamina, s + 1);
    f = Math.min(mostFocus, f + 1);
    if (turn < idle) continue;
    const physical = punch.stamina[Math.min(mostDice, s)] ?? 0;
    const special = punch.focus[Math.min(mostDice, f)] ?? 0;
    if (physical > special) s -= Math.min(mostDice, s);
    else f -= Math.min(mostDice, f);
    total += (weights[turn] ?? 0) * Math.max(physical, special);
  }
  return total;
}

const THREE_TURNS = [1 / 3, 1 / 3, 1 / 3];

export function arsenalOf(arena: Arena, by: Combatant, on: Combatant): Arsenal {
  const { legamon } = by;
  const weapons = [weaponOf(arena, by, on, null)];
  for (const move of readyMoves(legamon))
    if (!objectionToMove(arena, by, on, move)) weapons.push(weaponOf(arena, by, on, move));
  const punch = { stamina: [0], focus: [0] };
  for (let dice = 1; dice <= arena.rulings.mostDice; dice++) {
    punch.stamina[dice] = punch.focus[dice] = 0;
    for (const weapon of weapons) {
      if (hasEffect(weapon.effects, 'windUp')) continue;
      punch[weapon.pool][dice] = Math.max(punch[weapon.pool][dice] ?? 0, roughDamage(arena, weapon, on, dice));
    }
  }
  const arsenal = { by, on, weapons, punch, pace: 0 };
  arsenal.pace = Math.max(1, burst(arsenal, legamon.stamina - 1, legamon.focus - 1, THREE_TURNS));
  return arsenal;
}

/** Roughly the chance that so much hp outlasts so many blows. */
const outlasts = (hp: number, pace: number, blows: number): number =>
  Math.max(0, Math.min(1, 0.5 + (hp - 0.5 - blows * pace) / (1.4 * pace * Math.sqrt(blows))));

const AHEAD = [1, 2, 3, 4];

/** The turns after this one, each with its chance. */
export interface Outlook {
  own: Arsenal;
  foe: Arsenal;
  /** That the legamon has the turn, against this foe or a later one. */
  acts: number[];
  /** That this foe is still there to be hit, and that it has the turn. */
  foeStands: number[];
  foeActs: number[];
  /** The foe is its side's last. */
  final: boolean;
}

export function outlookOf(arena: Arena, by: Combatant, on: Combatant): Outlook {
  const [own, foe] = [arsenalOf(arena, by, on), arsenalOf(arena, on, by)];
  const foes = arena.battle[on.side].team.filter(isAble);
  const allHp = foes.reduce((sum, { hp }) => sum + hp, 0);
  const { hp } = on.legamon;
  return {
    own,
    foe,
    acts: AHEAD.map((turn) => outlasts(by.legamon.hp, foe.pace, turn + 0.4) * outlasts(allHp, own.pace, turn)),
    foeStands: AHEAD.map((turn) => outlasts(hp, own.pace, turn)),
    foeActs: AHEAD.map((turn) => outlasts(hp, own.pace, turn + 0.4)),
    final: foes.length <= 1,
  };
}

export const totalTurns = (chances: number[]): number => chances.reduce((sum, chance) => sum + chance, 0);
