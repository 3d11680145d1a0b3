// What a profile may keep as a favourite: a build that the rules would take.
import { objection, seededDice } from '@monster-trainer/engine/core';
import { type Command, monsterTrainer, offered, PRESETS } from '@monster-trainer/engine/trainer';

const SEAT = 's1';

/** It is judged in a game of its own. Where to begin is chosen anew on each map, so that is not kept. */
export function favouriteOf(command: Command): Command | null {
  if (command.type !== 'build') return null;
  const { state } = monsterTrainer.setup(PRESETS.quick, [SEAT], { dice: seededDice(1), now: 0 });
  const [choice] = offered(state, SEAT, 'build');
  if (!choice) return null;
  const build = { ...command, place: choice.command.place };
  return objection(choice, build) ? null : build;
}
