// The Normal bot of Ichi Plains, which also makes the first suggestion, and its two other tempers.

import type { Random, View } from '@monster-trainer/engine/core';
import { type Command, type IchiPlains, ordersInHand, type PlayerView } from '@monster-trainer/engine/ichi';
import { firstAllowed } from './allowed.ts';
import { suggestInBattle, tendTeam } from './battle/index.ts';
import { suggestOnTrail } from './expedition/index.ts';
import { answerInvitation, leaveToFriends, setOutWithParty } from './party.ts';
import { followOrders } from './standing.ts';
import { answerProposal, botIn, decideIn, type Style } from './style.ts';
import { surpriseCharacter } from './town/character.ts';
import { bestMajor, type Major } from './town/major.ts';
import { bestMinor, POOR } from './town/minor.ts';
import { bestReply } from './town/reply.ts';
import { nextErrand } from './town/shopping.ts';
import { playStory } from './town/story.ts';

/** The clinic, wages if the purse is low, shopping, the major action, and then the minor one. */
export function spendMonth(playerView: PlayerView, major: Major | null, reckless = false): Command | null {
  const wages = playerView.trainer.money < POOR && !playerView.open.options.oneAction;
  return (
    // The month's end is a full rest anyway.
    firstAllowed(playerView, [major && { type: 'clinic' }]) ??
    (!major || wages ? bestMinor(playerView) : null) ??
    (major && (nextErrand(playerView, major, reckless) ?? major))
  );
}

export const NORMAL: Style = {
  character: surpriseCharacter,
  battle: (playerView) => suggestInBattle(playerView, { cautious: false }),
  tend: (playerView) => tendTeam(playerView),
  trail: (playerView) => suggestOnTrail(playerView, { cautious: false }),
  town: (playerView) => setOutWithParty(playerView) ?? spendMonth(playerView, bestMajor(playerView)),
  reply: bestReply,
  story: playStory,
  answer: answerProposal,
  party: answerInvitation,
};

/** Whoever ordered a journey or a challenge wants it seen through, and not given up at the first chance. */
const isUnordered = ({ open, trainer }: PlayerView): boolean =>
  open.phase !== 'month' || !ordersInHand(trainer, open.month)?.major;

const TEMPERS = {
  normal: NORMAL,
  /** Plays for an absent person. Beyond their standing orders, it sets out nowhere, and spends and decides nothing that can wait. */
  cautious: {
    character: surpriseCharacter,
    battle: (playerView) => suggestInBattle(playerView, { cautious: isUnordered(playerView) }),
    tend: () => null,
    trail: (playerView) => suggestOnTrail(playerView, { cautious: isUnordered(playerView) }),
    town: followOrders,
    reply: () => null,
    story: () => null,
    answer: () => null,
    party: leaveToFriends,
  },
  /** Buys no food, shelter, fire, light or tools, and drills nobody, which shows the simulator what they are worth. */
  reckless: { ...NORMAL, town: (playerView) => spendMonth(playerView, bestMajor(playerView), true) },
} satisfies Record<string, Style>;

export type Temper = keyof typeof TEMPERS;

/** For a seat that owes a decision. It may be a free command, such as a purchase. */
export const suggest = (view: View<IchiPlains>, temper: Temper = 'normal', random?: Random): Command =>
  decideIn(TEMPERS[temper], view, random);

export const campaignBot = /* @__PURE__ */ botIn(NORMAL);
export const cautiousBot = /* @__PURE__ */ botIn(TEMPERS.cautious);
export const recklessBot = /* @__PURE__ */ botIn(TEMPERS.reckless);
