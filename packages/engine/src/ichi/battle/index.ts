export * from '../team/commands.ts';
export * from './battle.ts';
export * from './commands.ts';
