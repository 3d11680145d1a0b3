// The animation of dealing the map's cards. It runs beside the playback queue, and delays no move.
import { spanFromNow, type TimeSpan } from './animation.ts';

/** 'due' waits for a board to be shown on. Null is no deal. */
export type DealAnimation = TimeSpan | 'due' | null;

const DEAL_MS = 1700;

export const startedDeal = (hasBoard: boolean): DealAnimation => (hasBoard ? spanFromNow(DEAL_MS) : 'due');

/** Skipping ends a deal that is running, but not one that nobody has seen yet. */
export const skippedDeal = (deal: DealAnimation): DealAnimation => (deal === 'due' ? 'due' : null);
