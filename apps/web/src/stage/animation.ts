// The arithmetic of animation. A `share` says how far along something is, from 0 to 1.

/** A period on the clock of `performance.now()`. */
export interface TimeSpan {
  start: number;
  ms: number;
}

export const spanFromNow = (ms: number): TimeSpan => ({ start: performance.now(), ms });

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** How far `value` has come from `from` to `to`, between 0 and 1. */
export const part = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

export const progress = ({ start, ms }: TimeSpan, now: number): number => (ms > 0 ? part(now, start, start + ms) : 1);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Rises from 0 to 1 and falls back, as `share` goes from 0 to 1. */
export const arch = (share: number): number => Math.sin(Math.PI * share);

/** The opacity of an effect that fades out over the last part of its time. */
export const fading = (share: number): number => 1 - part(share, 0.6, 1);
