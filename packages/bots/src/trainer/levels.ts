// The three levels of bot.
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { Bot } from '../bot.ts';
import { normalBot } from './suggest.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const trainerBots: Record<Level, Bot<MonsterTrainer>> = { easy: normalBot, normal: normalBot, hard: normalBot };
