import { campaignBots, cautiousBot } from '@monster-trainer/bots/ichi';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { GameBots } from '../../bots/roles.ts';

export const bots: GameBots<IchiPlains> = { ...campaignBots, standIn: cautiousBot };
