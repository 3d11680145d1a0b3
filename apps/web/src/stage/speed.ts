// How fast the viewer wants moves to be played.
import type { Signal } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';

export type Speed = 'relaxed' | 'normal' | 'fast' | 'instant';

export const speed: Signal<Speed> = remembered<Speed>('speed', 'normal');

/** What durations are multiplied by, with `behind` more moves waiting to be animated. */
export function durationScale(behind: number): number {
  const chosen = speed.value === 'relaxed' ? 1.5 : speed.value === 'fast' ? 0.55 : 1;
  return chosen / (1 + behind * 0.6);
}
