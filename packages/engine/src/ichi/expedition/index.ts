export * from './commands.ts';
export * from './expedition.ts';
export * from './plan.ts';
export * from './quarry.ts';
export type { Happening, Weights } from './rulings.ts';
export * from './trail-checks.ts';
