// The parsers of what a client may send to a table of Sealed Bids.
import * as z from 'zod';

export const auctionRequests = {
  options: z.object({ lasts: z.int() }),
  command: z.object({ type: z.literal('bid'), amount: z.int() }),
  order: z.object({ type: z.literal('close') }),
};
