// The part that the contest over the ruins, and the changing map, play in an expedition.
import type { Plot } from './plot.ts';

export type StoryDeed = never;
export type StoryTerm = never;

export const STORY: Plot<StoryDeed, StoryTerm> = {};
