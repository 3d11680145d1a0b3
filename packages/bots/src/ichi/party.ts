// A bot in a party. It comes when it is invited, packs for the road first, and leaves the leading to whoever asked it.
import { type Command, type PlayerView, type Terms, termsOf } from '@monster-trainer/engine/ichi';
import { firstAllowed } from './allowed.ts';
import { nextErrand } from './town/shopping.ts';

const TERMS: Terms = { fights: 'bold', wild: 'catch', food: 'share', joins: 'ask' };

/** The next step towards answering an invitation, if there is one. */
export function answerInvitation(playerView: PlayerView, follow = true): Command | null {
  const { own, trainer } = playerView;
  const [invitation] = own.invitations;
  if (!invitation || own.battle) return null;
  const { id: party, plan, fault } = invitation;
  if (fault || own.party) return { type: 'declineParty', party };
  if (termsOf(trainer).fights !== TERMS.fights) return { type: 'setTerms', ...TERMS };
  return (
    firstAllowed(playerView, [{ type: 'clinic' }]) ??
    nextErrand(playerView, plan, false) ?? { type: 'joinParty', party, follow }
  );
}

/** Once a friend has joined, the party's plan is the month's. */
export function setOutWithParty(playerView: PlayerView): Command | null {
  const { party } = playerView.own;
  const together = party && firstAllowed(playerView, [{ type: 'setOutTogether' }]);
  return together && (nextErrand(playerView, party.plan, false) ?? together);
}

/** For an absent person: the others lead, and the person's own terms say what may be risked. */
export function leaveToFriends(playerView: PlayerView): Command | null {
  const others = playerView.own.party?.members.filter(({ seat }) => seat !== playerView.seat) ?? [];
  const led = others.some(({ part, doing }) => part !== 'following' && doing !== 'carried');
  return led ? firstAllowed(playerView, [{ type: 'takePart', part: 'following' }]) : null;
}
