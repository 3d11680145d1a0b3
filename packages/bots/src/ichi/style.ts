// What every level of bot shares: the order in which it turns to things. A level is a way of deciding each.
import { type Random, seededRandom, type View } from '@monster-trainer/engine/core';
import { type Command, type IchiPlains, type Open, type Sight, sightOf } from '@monster-trainer/engine/ichi';
import type { Bot } from '../core/bot.ts';
import { firstAllowed } from './allowed.ts';

export interface Style {
  character(open: Open, random: Random): Command;
  battle(sight: Sight, random: Random): Command;
  /** The next free command for the team, or null. */
  tend(sight: Sight): Command | null;
  /** On an expedition, or stuck. */
  trail(sight: Sight): Command;
  /** Null ends the month. */
  town(sight: Sight): Command | null;
  /** To an offer from another trainer, or null to leave it. */
  answer(sight: Sight): Command | null;
}

/** For a seat that owes a decision. It may be a free command, such as a purchase. */
export function decideIn(style: Style, view: View<IchiPlains>, given?: Random): Command {
  const random = given ?? seededRandom(view.open.seats.indexOf(view.seat ?? ''));
  const sight = sightOf(view);
  if (!sight) return style.character(view.open, random);
  const { own, trainer } = sight;
  if (own.battle) return style.battle(sight, random);
  const tending = style.tend(sight);
  if (tending) return tending;
  if (trainer.expedition || trainer.plight?.beacon === null) return style.trail(sight);
  return style.answer(sight) ?? style.town(sight) ?? { type: 'endMonth' };
}

export const botIn = (style: Style): Bot<IchiPlains> => ({
  decide: async (view, random) => decideIn(style, view, random),
  volunteer(view) {
    const sight = sightOf(view);
    return sight && style.answer(sight);
  },
});

/** Gifts are welcome and no trade is. A battle is, if `fights` says so of the challenger. */
export function answerProposal(sight: Sight, fights: (challenger: string) => boolean = () => true): Command | null {
  const answers = Object.entries(sight.own.proposals).flatMap(([proposal, asked]): (Command | false)[] => {
    if (asked.to !== sight.seat) return [];
    const welcome =
      asked.kind === 'duel' ? fights(asked.from) : asked.take.money === 0 && !asked.take.thing && !asked.take.legamon;
    return [welcome && { type: 'accept', proposal }, { type: 'decline', proposal }];
  });
  return firstAllowed(sight, answers);
}
