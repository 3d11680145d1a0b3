import { choiceFor, objection } from '@monster-trainer/engine/core';
import type { Choice, Command } from '@monster-trainer/engine/ichi';

export function isAllowed(choices: Choice[], command: Command): boolean {
  const choice = choiceFor(choices, command);
  return choice !== undefined && !objection(choice, command);
}

export const firstAllowed = (choices: Choice[], commands: (Command | false | undefined)[]): Command | null =>
  commands.find((command): command is Command => !!command && isAllowed(choices, command)) ?? null;
