// The package's main entry: all that the games share, and Monster Trainer's bots.
export * from '../core/index.ts';
export { surpriseBuild } from './build.ts';
export { chanceAgainst, chanceBetween, chanceToWin } from './chance.ts';
export { hint } from './hard/hint.ts';
export { trainerBots } from './levels.ts';
export { normalBot, suggest } from './normal/suggest.ts';
export { winChances } from './win-chances.ts';
