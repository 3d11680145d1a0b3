export * from './commands.ts';
export * from './ruleset.ts';
