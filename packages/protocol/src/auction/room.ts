// The schema of a room of Sealed Bids.
import type { SealedBids } from '@monster-trainer/engine/auction';
import { dictionary, flag, list, number, record, text } from '../table/schema/mirror.ts';
import { roomMirror } from '../table/schema/room.ts';

const options = record<SealedBids['options']>('AuctionOptions', { lasts: number });

const game = record<SealedBids['open']>('Auction', {
  closesAt: number,
  sealed: dictionary(flag),
  over: flag,
  winners: list(text),
});

export const auctionRoom = roomMirror<SealedBids>('sealed-bids', options, game);
