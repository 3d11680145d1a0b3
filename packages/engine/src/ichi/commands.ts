// Every command and refusal of Ichi Plains.
import type { Choice as AnyChoice, OutOfRange } from '../core/choice.ts';
import type { BattleCommand, BattleRefusal } from './battle/commands.ts';
import type { ExpeditionCommand, ExpeditionRefusal } from './expedition/commands.ts';
import type { Thing } from './items.ts';
import type { MonthCommand, MonthRefusal } from './month/commands.ts';
import type { TeamCommand, TeamRefusal } from './team/commands.ts';

export type Command = MonthCommand | ExpeditionCommand | BattleCommand | TeamCommand;

/** `Extract` would miss a member whose `type` is a union. */
export type OfType<Union extends { type: string }, Type extends Union['type']> = Union extends unknown
  ? Type extends Union['type']
    ? Union & { type: Type }
    : never
  : never;

export type CommandOf<Type extends Command['type']> = OfType<Command, Type>;

export type Refusal =
  | OutOfRange
  | MonthRefusal
  | ExpeditionRefusal
  | BattleRefusal
  | TeamRefusal
  | { code: 'needsMoney'; money: number }
  | { code: 'needsThing'; thing: Thing }
  | { code: 'notNow' | 'notPlaying' | 'gameOver' | 'packFull' | 'noAbleLegamon' };

export type Choice<C = Command> = AnyChoice<C, Refusal>;
