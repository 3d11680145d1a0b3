export * from './commands.ts';
export { objectionToName } from './create.ts';
export { type Period, periodOf } from './period.ts';
export { subjectsFor } from './research.ts';
