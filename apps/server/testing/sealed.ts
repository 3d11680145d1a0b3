// Sealed Bids, hosted beside Monster Trainer: it has the secrets and the deadline that Monster Trainer lacks.
import { randomBot } from '@monster-trainer/bots/core';
import { type SealedBids, sealedBids } from '@monster-trainer/engine/testing';
import { mirrors, roomMirror } from '@monster-trainer/protocol/table';
import * as z from 'zod';
import { GAMES, type GameParts, type GameRegistry, hosted } from '../src/games.ts';

const { record, number, flag, text, list, dictionary } = mirrors;

const bot = randomBot(sealedBids);

export const SEALED: GameParts<SealedBids> = {
  title: 'Sealed Bids',
  ruleset: sealedBids,
  minds: { easy: bot, normal: bot, hard: bot, standIn: bot },
  defaults: { lasts: 24 * 3600 * 1000 },
  requests: {
    options: z.object({ lasts: z.int() }),
    command: z.object({ type: z.literal('bid'), amount: z.int() }),
    order: z.object({ type: z.literal('close') }),
  },
  mirror: roomMirror<SealedBids>(
    sealedBids.id,
    record<SealedBids['options']>('AuctionOptions', { lasts: number }),
    record<SealedBids['open']>('Auction', {
      closesAt: number,
      sealed: dictionary(flag),
      over: flag,
      winners: list(text),
    }),
  ),
};

export const BOTH_GAMES: GameRegistry = new Map([...GAMES, hosted(SEALED)]);
