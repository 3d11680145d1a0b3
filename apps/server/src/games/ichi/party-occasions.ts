// When a player is asked into a party, and when one has set out with them.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Campaign } from '@monster-trainer/engine/ichi';
import type { Occasion } from '../../alerts/occasion.ts';

/** An alert may land where others read it, so it does not say where the party is bound. */
export function partyOccasions({ parties, trainers }: Campaign, nameOf: (seat: SeatId) => string): Occasion[] {
  return Object.values(parties).flatMap(({ id, founder, out, members, invited, lead }): Occasion[] => {
    const host = trainers[founder]?.name || nameOf(founder);
    const [seats, text] = out
      ? [members.filter((seat) => seat !== lead), 'Your party has set out.']
      : [invited, `${host} invites you to set out together.`];
    return seats.map((seat) => ({ seat, kind: 'party', id: out ? id : `${id} ${seat}`, text }));
  });
}
