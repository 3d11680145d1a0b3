// Every command, order and refusal of Monster Trainer. Each folder of rules declares its own.
import type { Choice as AnyChoice, OutOfRange } from '../core/choice.ts';
import type { Declared, Fields } from '../core/fields.ts';
import { type BattleRefusal, battleCommands } from './battle/commands.ts';
import { type TrainerFields, trainerFields } from './fields.ts';
import { type FreeRefusal, freeCommands } from './free/commands.ts';
import { declareOptions } from './options.ts';
import { buildCommand } from './setup/commands.ts';
import { followUpCommands, optionCommands, type TurnRefusal } from './turn/commands.ts';

const declareCommand = (fields: TrainerFields) =>
  fields.union('type', [
    buildCommand(fields),
    ...optionCommands(fields),
    ...followUpCommands(fields),
    ...battleCommands(fields),
    ...freeCommands(fields),
  ]);

export type Command = Declared<typeof declareCommand>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The host's one power over the rules. `round` is the one meant to be the last. */
const declareOrder = ({ command, int }: Fields) => command('callLastRound', { round: int.optional() });

export type Order = Declared<typeof declareOrder>;

/** The parsers of all that a client may send. Whether a command is legal is for its rule to say. */
export const declareRequests = (fields: Fields) => ({
  options: declareOptions(fields),
  command: declareCommand(trainerFields(fields)),
  order: declareOrder(fields),
});

export type Refusal =
  | OutOfRange
  | TurnRefusal
  | BattleRefusal
  | FreeRefusal
  | { code: 'needsCoins' | 'needsMarks'; cost: number }
  | { code: 'gameOver' | 'notPlaying' | 'notYourTurn' | 'notNow' | 'lastRoundCalled' | 'otherRound' | 'noSeatFree' };

export type Choice<C extends Command = Command> = AnyChoice<C, Refusal>;
