export type * from './commands.ts';
export * from './cue.ts';
export { baseOf, cardOfPlace, freeCards } from './places.ts';
