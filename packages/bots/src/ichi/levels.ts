// The three levels of bot.
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { Bot, Level } from '../core/bot.ts';
import { EASY } from './easy.ts';
import { HARD } from './hard/index.ts';
import { botIn } from './style.ts';
import { campaignBot } from './suggest.ts';

export const campaignBots: Record<Level, Bot<IchiPlains>> = {
  easy: /* @__PURE__ */ botIn(EASY),
  normal: campaignBot,
  hard: /* @__PURE__ */ botIn(HARD),
};
