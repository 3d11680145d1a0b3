export * from './commands.ts';
export * from './standing.ts';
