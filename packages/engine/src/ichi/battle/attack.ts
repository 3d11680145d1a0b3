// Strikes and moves, and the guards that meet them.
import type { MoveId } from '../content/almanac.ts';
import { hasEffect, isAimedAtFoe, isRider, type Pool } from '../content/effects.ts';
import type { Roll } from '../events.ts';
import { isAble } from '../legamon.ts';
import { totalOf } from '../move.ts';
import { onceKey, otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import type { BattleAction, BattleEvent, Defence, Modifier } from './commands.ts';
import { harm } from './harm.ts';
import {
  damageOf,
  evadeUnder,
  facing,
  forceOf,
  halve,
  mayClash,
  onlyWinds,
  secondHitOf,
  type Weapon,
  weaponOf,
} from './matchup.ts';
import { applyRider, setOff } from './riders.ts';

/** One side's part in a round. */
export interface Turn {
  side: SideName;
  action: BattleAction;
  /** The pools that it evades by: those that it had as the round began, or as it came out. */
  pools: Record<Pool, number>;
  taken: boolean;
}

export type Attack = Extract<BattleAction, { type: 'strike' | 'useMove' }>;

export const isAttack = (action: BattleAction): action is Attack =>
  action.type === 'strike' || action.type === 'useMove';

export const moveOf = (attack: Attack): MoveId | null => (attack.type === 'useMove' ? attack.move : null);

export const weaponFor = (bout: Bout, side: SideName, move: MoveId | null): Weapon =>
  weaponOf(bout, ...facing(bout, side), move);

/** An attack that has been paid for and rolled. */
interface Swing {
  side: SideName;
  weapon: Weapon;
  roll: Roll;
  pulled: boolean;
  blow?: 'second' | 'woundUp' | 'parting';
}

type Telling = Omit<Extract<BattleEvent, { type: 'attacked' }>, 'battle' | 'hit'>;

/** Returns the dice. One that was sapped since it chose spends what it has left, and always throws one. */
function pay(bout: Bout, side: SideName, { move, pool, effects }: Weapon, wanted: number): number {
  const legamon = bout.active(side);
  const dice = Math.max(1, Math.min(wanted, legamon[pool]));
  legamon[pool] = Math.max(0, legamon[pool] - dice);
  if (move !== null && hasEffect(effects, 'once')) bout.battle[side].spent.push(onceKey(legamon, move));
  return dice;
}

function swing(bout: Bout, side: SideName, attack: Attack, weapon: Weapon): Swing {
  const { form } = bout.battle[side];
  const { winding } = form;
  form.winding = null;
  const roll = bout.roll(winding?.dice ?? pay(bout, side, weapon, attack.dice));
  return { side, weapon, roll, pulled: attack.type === 'strike' && attack.pull, ...(winding && { blow: 'woundUp' }) };
}

/** Deals a blow's damage, and returns the hp that it took. */
function wound(bout: Bout, { side, weapon, roll, pulled, blow }: Swing, halved: boolean, told: Telling): number {
  const [by, on] = facing(bout, side);
  const { hp } = on.legamon;
  const modifiers = [...weapon.modifiers];
  let damage = damageOf(forceOf(weapon.move === null, roll.faces), weapon);
  if (blow === 'woundUp') {
    modifiers.push({ why: 'woundUp', amount: damage });
    damage *= 2;
  }
  function cut(why: Modifier['why'], to: number): void {
    if (to < damage) modifiers.push({ why, amount: to - damage });
    damage = Math.min(damage, to);
  }
  if (halved) cut('halved', halve(damage));
  if (pulled || by.gentle) cut('pulled', hp - 1);
  if (on.holdsOn && damage >= hp) {
    cut('heldOn', hp - 1);
    bout.battle[on.side].spent.push(onceKey(on.legamon, 'holdOn'));
  }
  const hit = { on: bout.fighter(on.side), damage, modifiers };
  harm(bout, on.side, damage, (left) => bout.tell({ ...told, hit: { ...hit, hp: left } }));
  return Math.min(damage, hp);
}

const telling = (bout: Bout, { side, weapon, roll, blow }: Swing, defence: Defence): Telling => ({
  type: 'attacked',
  by: bout.fighter(side),
  move: weapon.move,
  element: weapon.element,
  ...(blow && { blow }),
  roll,
  defence,
});

function followThrough(bout: Bout, side: SideName, { effects, element }: Weapon, resisted = false): void {
  for (const effect of effects) {
    if (effect.is === 'retreat') bout.battle[side].form.retreating = true;
    else if (isRider(effect) && !(resisted && isAimedAtFoe(effect))) applyRider(bout, side, effect, 'move', element);
  }
}

function land(bout: Bout, landed: Swing, halved: boolean, told: Telling): void {
  const { side, weapon } = landed;
  const foe = otherSide(side);
  let dealt = wound(bout, landed, halved, told);
  if (hasEffect(weapon.effects, 'twice') && isAble(bout.active(foe))) {
    const second: Swing = { ...landed, weapon: secondHitOf(weapon), roll: bout.roll(1), blow: 'second' };
    dealt += wound(bout, second, false, telling(bout, second, { is: 'none' }));
  }
  if (hasEffect(weapon.effects, 'leech'))
    applyRider(bout, side, { is: 'heal', amount: halve(dealt) }, 'move', weapon.element);
  followThrough(bout, side, weapon);
  if (isAble(bout.active(foe))) setOff(bout, foe, weapon.kind === 'physical' ? 'struck' : 'blasted');
  else if (bout.battle[foe].team.some(isAble)) setOff(bout, side, 'knockout');
}

function evade(bout: Bout, weapon: Weapon, { side, pools }: Turn): Defence {
  const under = evadeUnder(bout.rulings, weapon, bout.active(side), pools);
  if (under === null) return { is: 'none' };
  const roll = bout.roll(1, 10);
  return { is: 'evade', roll, under, passed: totalOf(roll) < under };
}

/** The defender's own attack, made now to meet the one that is coming, or null if it does not Clash. */
function answerTo(bout: Bout, coming: Weapon, defender: Turn): Swing | null {
  const { side, action, taken } = defender;
  if (taken || !isAttack(action) || action.guard !== 'clash' || bout.active(side).statuses.includes('sleep'))
    return null;
  const weapon = weaponFor(bout, side, moveOf(action));
  if (!mayClash(coming, weapon, bout.battle[side].form)) return null;
  defender.taken = true;
  return swing(bout, side, action, weapon);
}

function useStatusMove(bout: Bout, side: SideName, weapon: Weapon, move: MoveId, defender: Turn): void {
  pay(bout, side, weapon, 1);
  const defence: Defence = weapon.effects.some(isAimedAtFoe) ? evade(bout, weapon, defender) : { is: 'none' };
  bout.tell({ type: 'usedMove', by: bout.fighter(side), move, defence });
  followThrough(bout, side, weapon, defence.is === 'evade' && defence.passed);
}

export function attack(bout: Bout, side: SideName, action: Attack, defender: Turn): void {
  const { form } = bout.battle[side];
  const move = moveOf(action);
  const weapon = weaponFor(bout, side, move);
  if (move !== null && weapon.kind === 'status') {
    useStatusMove(bout, side, weapon, move, defender);
    return;
  }
  if (move !== null && onlyWinds(weapon, form)) {
    form.winding = { move, dice: pay(bout, side, weapon, action.dice) };
    bout.tell({ type: 'woundUp', by: bout.fighter(side), ...form.winding });
    return;
  }

  const own = swing(bout, side, action, weapon);
  const answer = answerTo(bout, weapon, defender);
  if (answer) {
    const won = totalOf(answer.roll) > totalOf(own.roll);
    const clash: Defence = {
      is: 'clash',
      by: bout.fighter(answer.side),
      move: answer.weapon.move,
      roll: answer.roll,
      won,
    };
    land(bout, won ? answer : own, false, telling(bout, own, clash));
    return;
  }
  const defence = evade(bout, weapon, defender);
  const evaded = defence.is === 'evade' && defence.passed;
  if (evaded && weapon.kind === 'physical') bout.tell({ ...telling(bout, own, defence), hit: null });
  else land(bout, own, evaded, telling(bout, own, defence));
}

/** A Strike of one die that costs nothing, at the back of one who has failed to run. */
export function partingBlow(bout: Bout, side: SideName): void {
  const blow: Swing = { side, weapon: weaponFor(bout, side, null), roll: bout.roll(1), pulled: false, blow: 'parting' };
  land(bout, blow, false, telling(bout, blow, { is: 'none' }));
}
