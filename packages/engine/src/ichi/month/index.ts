export * from './commands.ts';
export { subjectsFor } from './research.ts';
