// A Normal bot that goes everywhere it can with the one in the seat beside it, which shows the simulator what that is worth.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Command,
  entryOf,
  type IchiPlains,
  type PlayerView,
  type PublicView,
  planKey,
} from '@monster-trainer/engine/ichi';
import type { Bot } from '../core/bot.ts';
import { firstAllowed } from './allowed.ts';
import { answerInvitation, setOutWithParty } from './party.ts';
import { botIn } from './style.ts';
import { NORMAL, spendMonth } from './suggest.ts';
import { bestMajor, type Major, openMajors, valuer } from './town/major.ts';

/** The first two seats are a pair, as are the next two. */
export const partnerOf = (index: number): number => index ^ 1;

const friendOf = ({ seats, trainers }: PublicView, seat: SeatId | null) =>
  trainers[seats[partnerOf(seats.indexOf(seat ?? ''))] ?? ''];

/** It does not ride off without a friend who has spent the month here. */
function stayingMajor(playerView: PlayerView): Major | null {
  const worthOf = valuer(playerView);
  const staying = openMajors(playerView).filter(({ type }) => type !== 'travel');
  return staying.sort((one, other) => worthOf(other) - worthOf(one))[0] ?? null;
}

function town(playerView: PlayerView): Command | null {
  const { open, seat, own, trainer } = playerView;
  if (own.party) return setOutWithParty(playerView);
  const friend = friendOf(open, seat);
  if (friend?.place !== trainer.place) return NORMAL.town(playerView);
  const major = friend.took.major ? stayingMajor(playerView) : bestMajor(playerView);
  const next = spendMonth(playerView, major);
  if (!major || next !== major || major.type === 'challengeGym') return next;
  if (major.type === 'answerCall' && open.calls[major.call]?.answered.includes(friend.seat)) return major;
  return firstAllowed(playerView, [{ type: 'invite', to: friend.seat, plan: planKey(major) }]) ?? major;
}

/** What it will give up for company, in the Rank that `valuer` counts in. */
const SOCIABLE = 3;

/** It goes along unless it has much better to do here, such as a badge, which is won alone. */
function party(playerView: PlayerView): Command | null {
  const [invitation] = playerView.own.invitations;
  if (!invitation) return firstAllowed(playerView, [{ type: 'takePart', part: 'asked' }]);
  const [worthOf, own] = [valuer(playerView), stayingMajor(playerView)];
  // Only the second of a pair ever says no, or each could go on asking the other.
  const second = playerView.open.seats.indexOf(playerView.seat) % 2 === 1;
  const busy = second && own !== null && worthOf(own) > worthOf(invitation.plan) + SOCIABLE;
  return busy ? { type: 'declineParty', party: invitation.id } : answerInvitation(playerView, false);
}

const paired = botIn({ ...NORMAL, town, party });

export const pairBot: Bot<IchiPlains> = {
  async decide(view, random) {
    const command = await paired.decide(view, random);
    const home = friendOf(view.open, view.seat)?.place;
    if (command.type !== 'create' || home === undefined) return command;
    const { starters } = entryOf(view.open.region.settlements, home);
    return { ...command, home, starter: starters[Math.floor(random() * starters.length)] ?? command.starter };
  },
};
