// Reading the engine's choices. No screen decides for itself what is legal.
import { choiceFor, objection } from '@monster-trainer/engine/core';
import type { Choice, Command, CommandOf, Refusal } from '@monster-trainer/engine/ichi';

export interface Option<C = Command> {
  command: C;
  shut: Refusal | null;
}

/** Why a command would be refused, or null if it would go through. */
export function refusalOf(choices: Choice[], command: Command): Refusal | null {
  const choice = choiceFor(choices, command);
  return choice ? objection(choice, command) : { code: 'notNow' };
}

/** Whether a command belongs to any choice, open or shut. */
export const isOffered = (choices: Choice[], command: Command): boolean => choiceFor(choices, command) !== undefined;

/** Each command of a type, with a choice's lists of values spelt out. Numbers and text stay as the choice gives them. */
export function optionsOf<Type extends Command['type']>(choices: Choice[], type: Type): Option<CommandOf<Type>>[] {
  return choices
    .filter(({ command }) => command.type === type)
    .flatMap(({ command, ranges = {}, shut = null }) => {
      let commands = [command];
      for (const [field, range] of Object.entries(ranges)) {
        if (range.kind !== 'oneOf' || range.values.length === 0) continue;
        commands = commands.flatMap((partial) => range.values.map((value) => ({ ...partial, [field]: value })));
      }
      return commands.map((spelt) => ({ command: spelt as CommandOf<Type>, shut }));
    });
}

/** The largest count that a command's choice allows. */
export function mostOf(choices: Choice[], command: Command): number {
  const range = choiceFor(choices, command)?.ranges?.count;
  return range?.kind === 'integer' ? range.max : 1;
}

export const isSame = (one: Command, other: Command): boolean =>
  Object.entries(one).every(([field, value]) => JSON.stringify(Reflect.get(other, field)) === JSON.stringify(value));
