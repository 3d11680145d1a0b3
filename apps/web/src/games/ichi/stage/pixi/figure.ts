// A legamon on the ground, in a pose.
import type { Almanac } from '@monster-trainer/engine/ichi';
import { part } from '../../../../stage/animation.ts';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import type { Brush } from '../../../../stage/pixi/brush.ts';
import type { Posture } from '../../../../stage/pixi/posture.ts';
import { GROUND_SHADOW } from '../../../../stage/pixi/props.ts';
import type { Mood } from '../../art/legamon/index.ts';
import { legamonPicture, type Model } from './artwork.ts';

export type Pose = Posture<Mood>;

/** How far down its picture a legamon's feet are, and how far up from them its middle is. */
export const FEET = 0.92;
export const MIDDLE = 0.32;

/** Legamon breathe and blink, and weather falls, for this long after anything happens. Then the stage rests. */
const LIVELY_MS = 4000;

export const livelinessOf = (brush: Brush, stirred: number): number =>
  1 - part(brush.through({ start: stirred, ms: LIVELY_MS }), 0.8, 1);

export interface Figure {
  model: Model;
  pose: Pose;
  foot: Point;
  facing: number;
  stature: number;
}

export function drawFigure(
  brush: Brush,
  almanac: Almanac,
  { model, pose, foot, facing, stature }: Figure,
  life: number,
): void {
  const { alpha, scale } = pose;
  const clock = brush.now + (facing > 0 ? 0 : 900);
  const awake = pose.mood === 'fainted' ? 0 : life;
  const squash = pose.squash + Math.sin(clock / 300) * 0.018 * awake;
  const mood = pose.mood === 'idle' && awake === 1 && clock % 2300 < 130 ? 'blink' : pose.mood;
  const at = shifted(foot, 0, -pose.lift * stature);
  const stroke = {
    anchorY: FEET,
    scale,
    scaleX: facing * (pose.turnedAway ? -1 : 1) * (1 + squash * 0.6),
    scaleY: 1 - squash,
    turn: pose.lean * facing,
    alpha,
  };
  brush.put(GROUND_SHADOW, foot, stature * 0.6, { scale: scale * (1 - pose.lift), alpha });
  brush.prepare(legamonPicture(almanac, model, 'blink'), stature);
  if (!brush.put(legamonPicture(almanac, model, mood), at, stature, stroke)) {
    brush.put(legamonPicture(almanac, model, 'idle'), at, stature, stroke);
  }
}
