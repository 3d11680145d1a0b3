// The parsers of the options, commands and orders that Sealed Bids declares.
import { declareRequests } from '@monster-trainer/engine/auction';
import { FIELDS } from '@monster-trainer/engine/core';

export const auctionRequests = declareRequests(FIELDS);
