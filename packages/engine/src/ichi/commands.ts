// Every command and refusal of Ichi Plains. Each folder of rules declares its own.

import type { Choice as AnyChoice, OutOfRange } from '../core/choice.ts';
import type { Declared, Fields } from '../core/fields.ts';
import { type BattleRefusal, battleCommands } from './battle/commands.ts';
import type { CreationRefusal } from './creations/commands.ts';
import { type ExpeditionRefusal, expeditionCommands } from './expedition/commands.ts';
import { type IchiFields, ichiFields } from './fields.ts';
import { type FolkRefusal, folkCommands } from './folk/commands.ts';
import type { Thing } from './items.ts';
import { declareOrder, type MonthRefusal, monthCommands } from './month/commands.ts';
import { declareOptions } from './options.ts';
import { type OwnPlanRefusal, ownPlanCommands } from './own-plan/commands.ts';
import { type PartyRefusal, partyCommands } from './party/commands.ts';
import type { DeskRefusal } from './referee/commands.ts';
import { type StagingRefusal, stagingCommands } from './staging/commands.ts';
import { type StandingRefusal, standingCommands } from './standing/commands.ts';
import { type StoryRefusal, storyCommands } from './story/commands.ts';
import { type TeamRefusal, teamCommands } from './team/commands.ts';

const declareCommand = (fields: IchiFields) =>
  fields.union('type', [
    ...monthCommands(fields),
    ...expeditionCommands(fields),
    ...partyCommands(fields),
    ...battleCommands(fields),
    ...teamCommands(fields),
    ...folkCommands(fields),
    ...storyCommands(fields),
    ...standingCommands(fields),
    ...ownPlanCommands(fields),
    ...stagingCommands(fields),
  ]);

export type Command = Declared<typeof declareCommand>;

/** The parsers of all that a client may send. Whether a command is legal is for its rule to say. */
export function declareRequests(shared: Fields) {
  const fields = ichiFields(shared);
  return { options: declareOptions(fields), command: declareCommand(fields), order: declareOrder(fields) };
}

/** `Extract` would miss a member whose `type` is a union. */
export type OfType<Union extends { type: string }, Type extends Union['type']> = Union extends unknown
  ? Type extends Union['type']
    ? Union & { type: Type }
    : never
  : never;

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Refusal =
  | OutOfRange
  | MonthRefusal
  | ExpeditionRefusal
  | PartyRefusal
  | BattleRefusal
  | TeamRefusal
  | FolkRefusal
  | StoryRefusal
  | StandingRefusal
  | OwnPlanRefusal
  | StagingRefusal
  | DeskRefusal
  | CreationRefusal
  | { code: 'needsMoney'; money: number }
  | { code: 'needsThing'; thing: Thing }
  | { code: 'notNow' | 'notPlaying' | 'gameOver' | 'packFull' | 'noAbleLegamon' };

export type Choice<C = Command> = AnyChoice<C, Refusal>;
