// What every level of bot shares: the order in which it turns to things. A level is a way of deciding each.
import { type Random, seededRandom, type View } from '@monster-trainer/engine/core';
import {
  awaitsOutcome,
  type Command,
  type IchiPlains,
  type PlayerView,
  type PublicView,
  playerViewOf,
} from '@monster-trainer/engine/ichi';
import type { Bot } from '../core/bot.ts';
import { firstAllowed } from './allowed.ts';

export interface Style {
  character(open: PublicView, random: Random): Command;
  battle(playerView: PlayerView, random: Random): Command;
  /** The next free command for the team, or null. */
  tend(playerView: PlayerView): Command | null;
  /** On an expedition, or stuck. */
  trail(playerView: PlayerView): Command;
  /** To somebody who has come to call, or in a scene of quality time. Null leaves it waiting. */
  reply(playerView: PlayerView): Command | null;
  /** The next stance, gift or ride, or null. */
  story(playerView: PlayerView): Command | null;
  /** Null ends the month. */
  town(playerView: PlayerView): Command | null;
  /** To an offer from another trainer, or null to leave it. */
  answer(playerView: PlayerView): Command | null;
  /** What a bot does about a party ahead of all else, and would never suggest to a person. */
  party(playerView: PlayerView): Command | null;
}

/** For a seat that owes a decision. It may be a free command, such as a purchase. */
export function decideIn(style: Style, view: View<IchiPlains>, given?: Random): Command {
  const random = given ?? seededRandom(view.seat === null ? -1 : view.open.seats.indexOf(view.seat));
  const playerView = playerViewOf(view);
  if (!playerView) return style.character(view.open, random);
  const { own, trainer } = playerView;
  if (own.battle) return style.battle(playerView, random);
  if (awaitsOutcome(playerView)) return { type: 'takeOutcome' };
  const tending = style.tend(playerView);
  if (tending) return tending;
  if (trainer.expedition || trainer.plight?.beacon === null) return style.trail(playerView);
  return (
    style.answer(playerView) ??
    style.reply(playerView) ??
    style.story(playerView) ??
    style.town(playerView) ?? { type: 'endMonth' }
  );
}

export const botIn = (style: Style): Bot<IchiPlains> => ({
  async decide(view, random) {
    const playerView = playerViewOf(view);
    return (playerView && style.party(playerView)) ?? decideIn(style, view, random);
  },
  volunteer(view) {
    const playerView = playerViewOf(view);
    return playerView && (style.answer(playerView) ?? (playerView.own.party ? null : style.party(playerView)));
  },
});

/** Gifts are welcome and no trade is. A battle is, if `fights` says so of the challenger. */
export function answerProposal(
  playerView: PlayerView,
  fights: (challenger: string) => boolean = () => true,
): Command | null {
  const answers = Object.entries(playerView.own.proposals).flatMap(([proposal, asked]): (Command | false)[] => {
    if (asked.to !== playerView.seat) return [];
    const welcome =
      asked.kind === 'duel' ? fights(asked.from) : asked.take.money === 0 && !asked.take.thing && !asked.take.legamon;
    return [welcome && { type: 'accept', proposal }, { type: 'decline', proposal }];
  });
  return firstAllowed(playerView, answers);
}
