// Which choices must not take a tap that was aimed at another.
import type { Command } from '@monster-trainer/engine/trainer';
import type { PressGuard } from '../../../ui/press.ts';

type Kind = Command['type'];

/** Choices that come round many times running, so that a player taps on without looking. One stands for another. */
const RUNS: Kind[][] = [['attack', 'specialAttack', 'outflank', 'capture'], ['escape'], ['spendMarks']];

/** `last` is what the player chose before, and `designed` whether they have a design to lose. */
export function guardOf({ type }: Command, last: Kind | null, designed: boolean): PressGuard {
  const run = last && RUNS.find((kinds) => kinds.includes(last));
  return {
    // A Monster is gone for good, or a character is settled for the whole game.
    irreversible: type === 'letGo' || type === 'ranch' || (type === 'build' && designed),
    displacing: type === 'build' || (!!run && !run.includes(type)),
  };
}
