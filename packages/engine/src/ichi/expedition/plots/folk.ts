// The part that the recurring characters and the rival play in an expedition.
import type { Plot } from './plot.ts';

export type FolkDeed = never;
export type FolkTerm = never;

export const FOLK: Plot<FolkDeed, FolkTerm> = {};
