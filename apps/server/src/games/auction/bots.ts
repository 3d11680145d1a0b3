import { randomBot } from '@monster-trainer/bots/core';
import { type SealedBids, sealedBids } from '@monster-trainer/engine/auction';
import type { GameBots } from '../../bots/roles.ts';

const bot = randomBot(sealedBids);

export const bots: GameBots<SealedBids> = { easy: bot, normal: bot, hard: bot, standIn: bot };
