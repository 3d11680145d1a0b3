// The engine's choices in a battle, as commands with the player's dice, guard and pull filled in.
import type { Choice, Command, Guard } from '@monster-trainer/engine/ichi';
import type { Option } from '../../legal.ts';

export interface DialSettings {
  dice: number;
  guard: Guard;
  pull: boolean;
}

/** The most dice that any open attack can spend. */
export const mostDice = (choices: Choice[]): number =>
  Math.max(0, ...choices.map(({ ranges, shut }) => (!shut && ranges?.dice?.kind === 'integer' ? ranges.dice.max : 0)));

/** An attack whose pool is short of the dice that were asked for spends what it has. */
export function offersOf(choices: Choice[], { dice, guard, pull }: DialSettings, types: Command['type'][]): Option[] {
  return choices
    .filter(({ command }) => types.includes(command.type) && (command.type !== 'strike' || command.pull === pull))
    .toSorted((one, other) => Number(one.command.type === 'strike') - Number(other.command.type === 'strike'))
    .flatMap(({ command, ranges = {}, shut = null }): Option[] => {
      const set = {
        ...command,
        ...(ranges.guard && { guard }),
        ...(ranges.dice?.kind === 'integer' && { dice: Math.min(dice, ranges.dice.max) }),
      };
      const drops = ranges.drop?.kind === 'oneOf' && !shut ? ranges.drop.values : null;
      return drops ? drops.map((drop) => ({ command: { ...set, drop } as Command, shut })) : [{ command: set, shut }];
    });
}
