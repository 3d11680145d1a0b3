export type * from './commands.ts';
export * from './cue.ts';
export { cardOfPlace, freeCards } from './places.ts';
