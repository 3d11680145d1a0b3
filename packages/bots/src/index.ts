export { type Bot, LEVELS, type Level, randomBot } from './bot.ts';
export { surpriseBuild } from './trainer/build.ts';
export { chanceAgainst, chanceBetween, chanceToWin } from './trainer/chance.ts';
export { hint } from './trainer/hard/hint.ts';
export { trainerBots } from './trainer/levels.ts';
export { normalBot, suggest } from './trainer/normal/suggest.ts';
export { winChances } from './trainer/win-chances.ts';
