/** The counters that players choose from. Each has its own colour and its own emblem. */
export const COUNTERS = ['flame', 'wave', 'leaf', 'sun', 'moon', 'blossom', 'acorn', 'crystal'] as const;
export type Counter = (typeof COUNTERS)[number];
