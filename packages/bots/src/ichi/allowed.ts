// What a seat may do, worked out one command type at a time: all of its choices would take most of a bot's time.
import { choiceFor, objection } from '@monster-trainer/engine/core';
import {
  type Choice,
  type Command,
  type CommandOf,
  offered,
  type Sight,
  type TrainerCommandType,
} from '@monster-trainer/engine/ichi';

const known = new WeakMap<Sight, Partial<Record<TrainerCommandType, Choice[]>>>();

function offeredOnce(sight: Sight, type: TrainerCommandType): Choice[] {
  const byType = known.get(sight) ?? {};
  known.set(sight, byType);
  byType[type] ??= offered(sight, type);
  return byType[type];
}

/** The commands of these types that are open now, as their choices give them. */
export function openCommands<Type extends TrainerCommandType>(sight: Sight, ...types: Type[]): CommandOf<Type>[] {
  const open: Command[] = [];
  for (const type of types) for (const { command, shut } of offeredOnce(sight, type)) if (!shut) open.push(command);
  return open as CommandOf<Type>[];
}

export function isAllowed(sight: Sight, command: Command): boolean {
  const choice = command.type !== 'create' && choiceFor(offeredOnce(sight, command.type), command);
  return !!choice && !objection(choice, command);
}

export const firstAllowed = (sight: Sight, commands: (Command | false | null | undefined)[]): Command | null =>
  commands.find((command): command is Command => !!command && isAllowed(sight, command)) ?? null;
