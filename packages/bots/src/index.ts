export { type Bot, randomBot } from './bot.ts';
export { surpriseBuild } from './trainer/build.ts';
export { chanceAgainst, chanceToWin } from './trainer/chance.ts';
export { normalBot, suggest } from './trainer/suggest.ts';
