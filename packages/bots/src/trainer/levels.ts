// The three levels of bot.
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { Bot, Level } from '../core/bot.ts';
import { easyAdviser } from './easy.ts';
import { hint } from './hard/hint.ts';
import { normalBot } from './normal/suggest.ts';
import { botOf } from './policy.ts';

export const trainerBots: Record<Level, Bot<MonsterTrainer>> = {
  easy: botOf(easyAdviser),
  normal: normalBot,
  hard: botOf(hint),
};
