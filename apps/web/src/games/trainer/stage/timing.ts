// How long things take to show, in milliseconds at normal speed.
import type { Event } from '@monster-trainer/engine/trainer';

export type Speed = 'relaxed' | 'normal' | 'fast' | 'instant';

/** An event is revealed between its roll and its result. */
export interface Timing {
  roll: number;
  result: number;
}

export const HOP_MS = 210;
export const DEAL_MS = 1700;
/** How long dice stay on the map after they are revealed. */
export const LINGER_MS = 1800;
/** With this many moves waiting to be animated, the stage gives up and shows the present. */
export const TOO_FAR_BEHIND = 5;

export function timingOf(event: Event): Timing | null {
  switch (event.type) {
    case 'battleBegan':
      return { roll: 950, result: 450 };
    case 'obedience':
      return { roll: 220, result: event.obeyed ? 0 : 1000 };
    case 'attacked':
      return { roll: 700, result: 420 };
    case 'usedSpecial':
    case 'triedCapture':
      return { roll: 700, result: 800 };
    case 'outflanked':
    case 'triedEscape':
      return { roll: 650, result: 620 };
    case 'battleEnded':
      return { roll: 0, result: 1200 };
    case 'rankRose':
      return { roll: 0, result: 1000 };
    case 'studied':
    case 'restedInCity':
    case 'challenged':
      return { roll: 0, result: 850 };
    case 'moved':
      return event.path.length > 1 ? { roll: 0, result: (event.path.length - 1) * HOP_MS } : null;
    default:
      return 'roll' in event ? { roll: 620, result: 450 } : null;
  }
}

/** What durations are multiplied by, with `behind` more moves waiting to be animated. */
export function stretchOf(speed: Speed, behind: number): number {
  const chosen = speed === 'relaxed' ? 1.5 : speed === 'fast' ? 0.55 : 1;
  return chosen / (1 + behind * 0.6);
}

/** A stretch of time on the clock of `performance.now()`. */
export interface Span {
  start: number;
  ms: number;
}

export const spanFromNow = (ms: number): Span => ({ start: performance.now(), ms });

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** How far `value` has come from `from` to `to`, between 0 and 1. */
export const part = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

export const progress = ({ start, ms }: Span, now: number): number => (ms > 0 ? part(now, start, start + ms) : 1);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Rises from 0 to 1 and falls back, as `share` goes from 0 to 1. */
export const arch = (share: number): number => Math.sin(Math.PI * share);
