export * from './counters.ts';
export * from './dice.ts';
export * from './map.ts';
export * from './random.ts';
