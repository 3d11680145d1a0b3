import type { SealedBids } from '@monster-trainer/engine/auction';
import type { SeatId } from '@monster-trainer/engine/core';
import { count, listOf } from '../../../ui/text.ts';

type NameOf = (seat: SeatId) => string;

export const wordOptions = ({ lasts }: SealedBids['options']): string =>
  `Sealed Bids · open for ${count(Math.round(lasts / 60_000), 'minute')}`;

export const wordRefusal = ({ code }: SealedBids['refusal']): string =>
  code === 'notNow' ? 'You cannot bid now.' : 'That bid is out of range.';

export function wordEvent(event: SealedBids['event'], nameOf: NameOf): string {
  switch (event.type) {
    case 'rolled':
      return `${nameOf(event.seat)} rolls a hidden ${event.die}.`;
    case 'sealed':
      return `${nameOf(event.seat)} seals a bid.`;
    case 'closed':
      return 'The bidding closes.';
  }
}

export function wordStatus({ over, winners }: SealedBids['open'], nameOf: NameOf): string {
  if (!over) return 'The bidding is open';
  return winners.length === 0 ? 'Nobody bid' : `Won by ${listOf(winners.map(nameOf))}`;
}
