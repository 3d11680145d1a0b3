export * from './commands.ts';
export * from './expedition.ts';
