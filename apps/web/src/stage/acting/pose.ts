// How a creature holds itself at one moment, and the keyframes that lead from one such moment to the next.
import { Easing } from '@tweenjs/tween.js';
import type { Mood } from '../../art/creature/index.ts';
import { mix, part } from '../animation.ts';

/** Angles are in radians. */
export const AT_EASE = {
  /** How far toward the enemy: 1 is where the enemy stands. */
  advance: 0,
  /** How far off the ground, in its own heights. */
  lift: 0,
  /** Toward the enemy: `lean` about its feet, and `spin` about its middle. */
  lean: 0,
  spin: 0,
  /** Above 0 it is flattened, and below 0 stretched. */
  squash: 0,
  /** At 1 it is under the ground. */
  sunk: 0,
  /** How strong the afterimages behind it are. */
  blur: 0,
  /** Bowed. */
  head: 0,
  /** Swung forward. */
  arms: 0,
  forelegs: 0,
  hindlegs: 0,
  /** Raised. */
  wings: 0,
  tail: 0,
  /** How widely its wings beat, its tail wags and its legs run. */
  flutter: 0,
  wag: 0,
  run: 0,
};

export type Posture = typeof AT_EASE;

export interface Pose extends Posture {
  scale: number;
  alpha: number;
  turnedAway: boolean;
  mood: Mood;
}

export const STANDING: Pose = { ...AT_EASE, scale: 1, alpha: 1, turnedAway: false, mood: 'idle' };

const CHANNELS = Object.keys(AT_EASE) as (keyof Posture)[];

/** Whatever a keyframe leaves out is at ease. `ease` is how it is arrived at. */
export type Keyframe = [share: number, posture: Partial<Posture>, ease?: (share: number) => number];

export function blend(from: Partial<Posture>, to: Partial<Posture>, share: number): Posture {
  const posture = { ...AT_EASE };
  for (const channel of CHANNELS) posture[channel] = mix(from[channel] ?? 0, to[channel] ?? 0, share);
  return posture;
}

/** A track starts at ease, and holds its last keyframe. */
export function postureAt(track: Keyframe[], share: number): Posture {
  let [start, from]: Keyframe = [0, {}];
  for (const [end, to, ease = Easing.Sinusoidal.InOut] of track) {
    if (share < end) return blend(from, to, ease(part(share, start, end)));
    [start, from] = [end, to];
  }
  return { ...AT_EASE, ...from };
}
