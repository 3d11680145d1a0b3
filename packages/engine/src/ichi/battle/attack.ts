// Strikes and moves, and the guards that meet them.
import { entryOf, type MoveId, type Status } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import { totalOf } from '../move.ts';
import { otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import type { Defence, Modifier } from './commands.ts';
import { harm } from './harm.ts';
import { armouryOf, combatantOf, damageOf, forceOf, halve, type Stance, stanceOf, type Weapon } from './matchup.ts';

interface Blow {
  on: SideName;
  weapon: Weapon;
  roll: Roll;
  halved: boolean;
  pulled: boolean;
}

function evade(bout: Bout, stance: Stance): Defence {
  if (stance.is !== 'evade') return { is: 'none' };
  const roll = bout.roll(1, 10);
  return { is: 'evade', roll, under: stance.under, passed: totalOf(roll) < stance.under };
}

function measure(hp: number, { weapon, roll, halved, pulled }: Blow): { damage: number; modifiers: Modifier[] } {
  const whole = damageOf(forceOf(weapon.move === null, roll.faces), weapon);
  const softened = halved ? halve(whole) : whole;
  const damage = pulled ? Math.min(softened, hp - 1) : softened;
  const modifiers = [...weapon.modifiers];
  if (halved) modifiers.push({ why: 'halved', amount: softened - whole });
  if (damage < softened) modifiers.push({ why: 'pulled', amount: damage - softened });
  return { damage, modifiers };
}

/** Rolls a Strike or a damaging move whose dice have been paid for. */
export function attack(bout: Bout, side: SideName, move: MoveId | null, dice: number, pull = false): void {
  const foe = otherSide(side);
  const weapon = armouryOf(bout, side)(move);
  const defender = combatantOf(bout, foe);
  const stance = stanceOf(bout.rulings, defender, weapon.kind);
  const roll = bout.roll(dice);
  const pulled = pull || (bout.battle.kind === 'calm' && side === 'away');
  let blow: Blow | null = { on: foe, weapon, roll, halved: false, pulled };
  let defence = evade(bout, stance);

  if (stance.is === 'clash') {
    bout.active(foe)[stance.weapon.pool] -= stance.dice;
    const answer = bout.roll(stance.dice);
    defence = { is: 'clash', move: stance.weapon.move, roll: answer, won: totalOf(answer) > totalOf(roll) };
    if (defence.won) blow = { on: side, weapon: stance.weapon, roll: answer, halved: false, pulled: defender.gentle };
  } else if (defence.is === 'evade' && defence.passed) {
    blow = weapon.kind === 'special' ? { ...blow, halved: true } : null;
  }

  const told = { type: 'attacked', by: bout.fighter(side), move, element: weapon.element, roll, defence } as const;
  if (!blow) {
    bout.tell({ ...told, hit: null });
    return;
  }
  const hit = { on: bout.fighter(blow.on), ...measure(bout.active(blow.on).hp, blow) };
  harm(bout, blow.on, hit.damage, (hp) => bout.tell({ ...told, hit: { ...hit, hp } }));
}

function afflict(bout: Bout, side: SideName, move: MoveId, status: Status): void {
  const foe = otherSide(side);
  const defence = evade(bout, stanceOf(bout.rulings, combatantOf(bout, foe), 'status'));
  const took = !(defence.is === 'evade' && defence.passed);
  if (took) bout.active(foe).statuses.push(status);
  bout.tell({ type: 'afflicted', by: bout.fighter(side), on: bout.fighter(foe), move, status, defence, took });
}

export function strike(bout: Bout, side: SideName, dice: number, pull: boolean): void {
  bout.active(side).stamina -= dice;
  attack(bout, side, null, dice, pull);
}

export function makeMove(bout: Bout, side: SideName, move: MoveId, dice: number): void {
  const entry = entryOf(bout.almanac.moves, move);
  bout.active(side).focus -= dice;
  if (entry.kind === 'status') afflict(bout, side, move, entry.status);
  else if (entry.kind === 'weather') {
    bout.battle.field = { type: entry.type, rounds: bout.rulings.weatherRounds };
    bout.tell({ type: 'fieldSet', by: bout.fighter(side), move, element: entry.type });
  } else attack(bout, side, move, dice);
}
