// Sealed Bids, the smallest game that the server can host. Only tests list it, in testing/games.ts.
import { sealedBids } from '@monster-trainer/engine/auction';
import { auctionRequests, auctionRoom } from '@monster-trainer/protocol/auction';
import { defineGame } from '../../manifest.ts';
import { bots } from './bots.ts';

export const game = defineGame({
  title: 'Sealed Bids',
  ruleset: sealedBids,
  bots,
  defaults: { lasts: 24 * 3600 * 1000 },
  requests: auctionRequests,
  mirror: auctionRoom,
});
