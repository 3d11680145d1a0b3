// Every open and shut choice of a decision, worded. What is legal comes from the engine's `choices` alone.
import { type Command, monsterTrainer } from '@monster-trainer/engine/trainer';
import { actionOf } from '../actions/index.ts';
import type { Deciding, Offer, Wording } from './offer.ts';
import { wordRefusal } from './refusals.ts';

const wordCommand = (deciding: Deciding, command: Command): Wording => actionOf(command.type).button(command, deciding);

const keyOf = (command: Command): string => JSON.stringify(command, Object.keys(command).sort());

/** The suggestion comes first. The turn options take `active` as their Active Monster. */
export function offersFor(deciding: Deciding, suggestion: Command, active: string | null): Offer[] {
  const { game, seat } = deciding;
  const choices = monsterTrainer.choices({ open: game, seat, secret: null });
  const others = choices
    .filter(({ free, command }) => actionOf(command.type).listed ?? !free)
    .flatMap(({ command, ranges, shut }) => {
      const commands: Command[] =
        ranges?.to?.kind === 'oneOf'
          ? ranges.to.values.map((to) => ({ type: 'move', to: Number(to) }))
          : [ranges?.monster ? ({ ...command, monster: active } as Command) : command];
      return commands.map((each) => ({ command: each, shut: shut && wordRefusal(shut) }));
    })
    .filter(({ command }) => keyOf(command) !== keyOf(suggestion));
  const worded = others.map((offer) => ({ ...wordCommand(deciding, offer.command), ...offer }));
  return [{ ...wordCommand(deciding, suggestion), command: suggestion, minor: undefined }, ...worded];
}
