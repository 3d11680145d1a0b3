// Every open and shut choice of a decision, worded. What is legal comes from the engine's `choices` alone.
import { objection, stepsFrom } from '@monster-trainer/engine/core';
import { type Choice, type Command, monsterOf, monsterTrainer, trainerOf } from '@monster-trainer/engine/trainer';
import { named } from '../../../../ui/text.ts';
import { actionOf, isOption } from '../actions/index.ts';
import type { Deciding, Offer } from './offer.ts';
import { wordRefusal } from './refusals.ts';

function offerOf(deciding: Deciding, command: Command): Offer {
  const { game, seat } = deciding;
  const forfeits = isOption(command) && command.type !== 'title' && trainerOf(game, seat).legs.length > 0;
  const wording = actionOf(command.type).button(command, deciding);
  return { ...wording, ...(forfeits && { warning: 'Gives up your title match.' }), command };
}

export const keyOf = (command: Command): string =>
  JSON.stringify(
    Object.entries(command)
      .filter(([, value]) => value !== undefined && value !== false)
      .sort(([a], [b]) => a.localeCompare(b)),
  );

function commandsOf({ command, ranges }: Choice, active: string | null): Command[] {
  if (ranges?.to?.kind === 'oneOf') return ranges.to.values.map((to) => ({ type: 'move', to: Number(to) }));
  return [isOption(command) ? { ...command, monster: active } : command];
}

/** Rivals, then wild Monsters, then cities, then the many cards of wilderness. Within each, the nearest come first. */
function inOrder({ game, seat }: Deciding, offers: Offer[]): Offer[] {
  const from = game.trainers[seat]?.place;
  const nearest = from === undefined ? [] : [...stepsFrom(game.map, from).keys()];
  const groupOf = ({ command, subject, minor }: Offer) =>
    command.type === 'battle' ? (subject?.rival ? 0 : 1) : minor ? 3 : 2;
  const distanceOf = ({ place }: Offer) => nearest.indexOf(place ?? -1);
  return offers.sort((a, b) => groupOf(a) - groupOf(b) || distanceOf(a) - distanceOf(b));
}

/** In an order that does not depend on which is best. The turn options take `active` as their Active Monster. */
export function offersFor(deciding: Deciding, active: string | null): Offer[] {
  const { game, seat } = deciding;
  const offers = monsterTrainer
    .choices({ open: game, seat, secret: null })
    .filter(({ free, command }) => actionOf(command.type).listed ?? !free)
    .flatMap((choice) =>
      commandsOf(choice, active).map((command): Offer => {
        const refusal = objection(choice, command);
        // Only a leg of the title match can rule out a Monster that is able.
        const reason = refusal?.code === 'outOfRange' ? ({ code: 'needsFreshMonster' } as const) : refusal;
        return { ...offerOf(deciding, command), shut: reason ? wordRefusal(reason) : undefined };
      }),
    );
  return inOrder(deciding, offers);
}

/** If a suggestion is for a Monster other than the Active one, its label says so. */
export function suggestedOffer(deciding: Deciding, command: Command, active: string | null): Offer {
  const offer = offerOf(deciding, command);
  const other = isOption(command) && command.type !== 'train' && command.monster !== active ? command.monster : null;
  const name = other && named(monsterOf(trainerOf(deciding.game, deciding.seat), other).name);
  return { ...offer, label: name ? `${offer.label}, with ${name}` : offer.label, minor: undefined };
}

export const withSuggestion = (deciding: Deciding, offers: Offer[], command: Command, active: string | null) => [
  suggestedOffer(deciding, command, active),
  ...offers.filter((each) => keyOf(each.command) !== keyOf(command)),
];
