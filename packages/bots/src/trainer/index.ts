// The package's main entry: all that the games share, and Monster Trainer's bots.
export * from '../core/index.ts';
export { surpriseBuild } from './build.ts';
export { chanceAgainst, chanceBetween, chanceToWin } from './chance.ts';
export { trainerBots } from './levels.ts';
export { hint, normalBot, suggest } from './planner.ts';
export { winChances } from './win-chances.ts';
