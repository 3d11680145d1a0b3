export { type Bot, LEVELS, type Level, randomBot } from './bot.ts';
