// What hangs in the air: the day's weather, the dark, and the weather that a move has set.
import type { Type, Weather } from '@monster-trainer/engine/ichi';
import { arch } from '../../../../stage/animation.ts';
import { centreOf, type Point, scatter } from '../../../../stage/layout/box.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import type { CampaignScene } from '../scene.ts';
import { motifPicture } from './artwork.ts';
import { PIECE } from './elements.ts';
import { dot, GUST, paint, veil } from './props.ts';

/** Pieces that cross the scenery over and over, fading in and out at its edges. Speeds are in crossings a second. */
function drift(
  { ground: { scenery }, reducedMotion }: CampaignScene,
  now: number,
  count: number,
  speed: Point,
  draw: (at: Point, alpha: number, index: number) => void,
): void {
  const seconds = reducedMotion ? 0 : now / 1000;
  const wrapped = (index: number, salt: number, pace: number) =>
    (((scatter(index, salt) + seconds * pace * (1 + scatter(index, 9) * 0.25)) % 1) + 1) % 1;
  for (let index = 0; index < count; index++) {
    const [x, y] = [wrapped(index, 1, speed.x), wrapped(index, 2, speed.y)];
    const at = { x: scenery.x + scenery.width * (0.04 + x * 0.92), y: scenery.y + scenery.height * (0.04 + y * 0.9) };
    draw(at, Math.min(1, arch(x) * 4, arch(y) * 4), index);
  }
}

export function drawVeil(
  batch: SpriteBatch,
  { ground: { scenery, em } }: CampaignScene,
  colour: string,
  alpha: number,
): void {
  // A flat colour needs few pixels, so it is painted small and stretched.
  batch.draw(veil(colour, scenery, em), centreOf(scenery), scenery.width / 2, { scale: 2, alpha });
}

export function drawWeather(batch: SpriteBatch, scene: CampaignScene, weather: Weather): void {
  const { em } = scene.ground;
  const rain = (count: number, slant: number) =>
    drift(scene, batch.now, count, { x: -slant, y: 1.5 }, (at, alpha) =>
      batch.draw(paint('#e6f2ff'), at, 32, { scaleX: em / 320, scaleY: em / 22, turn: slant, alpha: alpha * 0.65 }),
    );
  if (weather === 'rain') rain(70, 0.12);
  if (weather === 'storm') rain(110, 0.45);
  if (weather === 'wind' || weather === 'storm') {
    drift(scene, batch.now, 9, { x: -0.4, y: 0.02 }, (at, alpha) =>
      batch.draw(GUST, at, em * 4, { scaleX: -1, alpha: alpha * 0.8 }),
    );
  }
  if (weather === 'snow') {
    drift(scene, batch.now, 70, { x: -0.03, y: 0.14 }, (at, alpha, index) =>
      batch.draw(dot('#ffffff'), at, 32, { scale: (em / 90) * (1 + scatter(index, 4) * 0.4), alpha }),
    );
  }
  if (weather === 'heat') drawVeil(batch, scene, '#ff9a3c', 0.12);
}

export function drawField(batch: SpriteBatch, scene: CampaignScene, type: Type): void {
  const falling = type === 'water' || type === 'grass' || type === 'ground' || type === 'metal';
  drawVeil(batch, scene, TYPE_COLOURS[type], 0.26);
  drift(scene, batch.now, 20, { x: 0.04, y: falling ? 0.2 : -0.12 }, (at, alpha, index) =>
    batch.draw(motifPicture(type), at, scene.ground.stature * PIECE, {
      scale: 0.42,
      turn: scatter(index, 5) * 0.5,
      alpha: alpha * 0.7,
    }),
  );
}
