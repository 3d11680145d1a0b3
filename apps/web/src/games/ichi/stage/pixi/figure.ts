// A legamon on the ground, in a pose.
import type { Almanac } from '@monster-trainer/engine/ichi';
import { drawFigure, type Figure } from '../../../../stage/pixi/figure.ts';
import { GROUND_SHADOW } from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import { legamonPicture, type Model } from './artwork.ts';

/** How far up from its feet a legamon's middle is, in its own heights. */
export const MIDDLE = 0.32;

export function drawLegamon(brush: Brush, almanac: Almanac, figure: Figure & { model: Model }, life: number): void {
  const { model, pose, foot, facing, stature } = figure;
  brush.put(GROUND_SHADOW, foot, stature * 0.6, { scale: pose.scale * (1 - pose.lift), alpha: pose.alpha });
  brush.prepare(legamonPicture(almanac, model, 'blink'), stature);
  drawFigure(brush, (mood) => legamonPicture(almanac, model, mood), figure, life, facing <= 0);
}
