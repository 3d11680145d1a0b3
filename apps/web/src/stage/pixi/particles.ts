import { Easing } from '@tweenjs/tween.js';
import { part } from '../animation.ts';
import { type Point, scatter, shifted } from '../layout/box.ts';
import type { Picture } from './picture.ts';
import type { SpriteBatch } from './sprites.ts';

export interface Spray {
  count: number;
  /** How far the pieces fly, and how far they then fall, in pixels. */
  reach: number;
  fall?: number;
  /** Below 1, the spray hugs the ground. */
  tall?: number;
  width: number;
}

/** Pieces that fly out from a point, spinning, and shrink away as `share` reaches 1. */
export function spray(batch: SpriteBatch, pictures: Picture[], from: Point, share: number, how: Spray): void {
  const { count, reach, fall = 0, tall = 1, width } = how;
  if (share <= 0 || share >= 1) return;
  for (let index = 0; index < count; index++) {
    const picture = pictures[index % pictures.length];
    const angle = ((index + scatter(index, 1) * 0.4) / count) * Math.PI * 2;
    const flown = reach * Easing.Cubic.Out(share) * (0.75 + scatter(index, 2) * 0.25);
    const at = shifted(from, Math.cos(angle) * flown, Math.sin(angle) * flown * tall + fall * share ** 2);
    const scale = (0.8 + scatter(index, 3) * 0.2) * (1 - part(share, 0.6, 1));
    if (picture) batch.draw(picture, at, width, { scale, turn: scatter(index, 4) * share * 5 });
  }
}
