// A legendary's entrance.
import { Easing } from '@tweenjs/tween.js';
import { arch, part } from '../animation.ts';
import type { Pose } from './pose.ts';

/** The share of its entrance at which a legendary touches the ground. */
export const TOUCHDOWN = 0.55;

/** It comes down out of the light, and lands hard. */
export function descent(share: number): Partial<Pose> {
  const aloft = 1 - Easing.Cubic.In(part(share, 0.1, TOUCHDOWN));
  const roar = arch(part(share, TOUCHDOWN + 0.1, 1));
  return {
    lift: aloft * 0.35,
    alpha: part(share, 0.05, 0.25),
    squash: arch(part(share, TOUCHDOWN, TOUCHDOWN + 0.15)) * 0.22,
    scale: 1 + roar * 0.12,
    lean: -0.25 * roar,
    head: -0.45 * roar,
    arms: roar,
    forelegs: 0.6 * roar,
    wings: 0.6 * (aloft + roar),
    tail: 0.5 * roar,
    mood: aloft > 0 ? 'blink' : 'fierce',
  };
}
