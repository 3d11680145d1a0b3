// Pools of dice, kept as their parts so that a player can be told where every die came from.
import { successes } from '../core/dice.ts';
import type { SeatId } from '../core/ruleset.ts';
import type { Skill, Trainer } from './game.ts';
import type { Monster, Special, Stat } from './monster.ts';
import { OPTION_DICE, type RolledOption } from './turn/commands.ts';

/** `halved` is what a move loses to the enemy's, and `tired` what a Special attack or a Guard has lost by use. */
export type Source = Skill | Stat | Special | 'type' | 'advantage' | 'base' | 'wounds' | 'halved' | 'tired';

/** Dice by where they come from. A penalty is negative. */
export type Pool = Partial<Record<Source, number>>;

export interface Roll {
  /** Null when the opposition rolls. */
  seat: SeatId | null;
  pool: Pool;
  faces: number[];
}

/** The acting side's roll, and the one against it. */
export interface Contest {
  own: Roll;
  against: Roll;
}

export function sizeOf(pool: Pool): number {
  let dice = 0;
  for (const source in pool) dice += pool[source as Source] ?? 0;
  return Math.max(0, dice);
}

/** The rulebook's half, which rounds up. */
export const half = (count: number): number => Math.ceil(count / 2);

export function halved(pool: Pool): Pool {
  const lost = half(sizeOf(pool)) - sizeOf(pool);
  return lost === 0 ? pool : Object.assign({}, pool, { halved: lost });
}

/** The acting side's surplus. Only a margin above 0 wins: a tie goes against whoever acted. */
export const marginOf = ({ own, against }: Contest): number => successes(own.faces) - successes(against.faces);

/** The skill that an option rolls, joined by the Active Monster's Special dice if they apply. */
export function optionPool(option: RolledOption, trainer: Trainer, active: Monster | undefined): Pool {
  const [skill, special] = OPTION_DICE[option];
  const pool: Pool = { [skill]: trainer.skills[skill] };
  if (active?.special === special) pool[special] = active.stats.special;
  return pool;
}
