/** Enough for a table of eight. */
export const CLASSIC_COUNTERS = ['flame', 'wave', 'leaf', 'sun', 'moon', 'blossom', 'acorn', 'crystal'] as const;

/** The counters that players choose from. Each has its own colour and its own emblem. */
export const COUNTERS = [
  ...CLASSIC_COUNTERS,
  'bolt',
  'cactus',
  'horseshoe',
  'heart',
  'feather',
  'snowflake',
  'peak',
  'bell',
] as const;
export type Counter = (typeof COUNTERS)[number];
