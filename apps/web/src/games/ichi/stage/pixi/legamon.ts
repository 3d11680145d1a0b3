// A legamon on the ground, in a pose.
import type { Almanac } from '@monster-trainer/engine/ichi';
import { drawFigure, type Figure } from '../../../../stage/pixi/figure.ts';
import { GROUND_SHADOW } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { type LegamonLook, legamonPicture } from './artwork.ts';

/** How far up from its feet a legamon's middle is, in its own heights. */
export const MIDDLE = 0.32;

export function drawLegamon(
  batch: SpriteBatch,
  almanac: Almanac,
  figure: Figure & { model: LegamonLook },
  life: number,
): void {
  const { model, pose, foot, facing, stature } = figure;
  batch.draw(GROUND_SHADOW, foot, stature * 0.6, { scale: pose.scale * (1 - pose.lift), alpha: pose.alpha });
  batch.preload(legamonPicture(almanac, model, 'blink'), stature);
  drawFigure(batch, (mood) => legamonPicture(almanac, model, mood), figure, life, facing <= 0);
}
