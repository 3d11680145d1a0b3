export { type Bot, randomBot } from './bot.ts';
export { surpriseBuild } from './trainer/build.ts';
export { chanceAgainst, chanceBetween, chanceToWin } from './trainer/chance.ts';
export { hint } from './trainer/hard/hint.ts';
export { LEVELS, type Level, trainerBots } from './trainer/levels.ts';
export { normalBot, suggest } from './trainer/normal/suggest.ts';
export { winChances } from './trainer/win-chances.ts';
