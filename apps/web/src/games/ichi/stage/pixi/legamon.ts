// A legamon on the ground, in a pose.
import type { Almanac } from '@monster-trainer/engine/ichi';
import { drawFigure, type Figure, preloadMoods } from '../../../../stage/pixi/figure.ts';
import { GROUND_SHADOW } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { type LegamonLook, legamonActor } from './artwork.ts';

/** How far up from its feet a legamon's middle is, in its own heights. */
export const MIDDLE = 0.32;

export function drawLegamon(
  batch: SpriteBatch,
  almanac: Almanac,
  figure: Figure & { model: LegamonLook; whole?: boolean },
  life: number,
): void {
  const { model, whole, pose, foot, facing, stature } = figure;
  batch.draw(GROUND_SHADOW, foot, stature * 0.6, { scale: pose.scale * (1 - pose.lift), alpha: pose.alpha });
  const actor = legamonActor(almanac, model, whole);
  preloadMoods(batch, actor, ['blink'], stature);
  drawFigure(batch, actor, figure, life, facing <= 0);
}
