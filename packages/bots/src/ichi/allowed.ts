// What a seat may do, worked out one command type at a time: all of its choices would take most of a bot's time.
import { choiceFor, objection } from '@monster-trainer/engine/core';
import {
  type Choice,
  type Command,
  type CommandOf,
  offered,
  type PlayerView,
  type TrainerCommandType,
} from '@monster-trainer/engine/ichi';

const known = new WeakMap<PlayerView, Partial<Record<TrainerCommandType, Choice[]>>>();

function offeredOnce(playerView: PlayerView, type: TrainerCommandType): Choice[] {
  const byType = known.get(playerView) ?? {};
  known.set(playerView, byType);
  byType[type] ??= offered(playerView, type);
  return byType[type];
}

/** The commands of these types that are open now, as their choices give them. */
export function openCommands<Type extends TrainerCommandType>(
  playerView: PlayerView,
  ...types: Type[]
): CommandOf<Type>[] {
  const open: Command[] = [];
  for (const type of types)
    for (const { command, shut } of offeredOnce(playerView, type)) if (!shut) open.push(command);
  return open as CommandOf<Type>[];
}

export function isAllowed(playerView: PlayerView, command: Command): boolean {
  const choice = command.type !== 'create' && choiceFor(offeredOnce(playerView, command.type), command);
  return !!choice && !objection(choice, command);
}

export const firstAllowed = (
  playerView: PlayerView,
  commands: (Command | false | null | undefined)[],
): Command | null =>
  commands.find((command): command is Command => !!command && isAllowed(playerView, command)) ?? null;
