// Weather, over any part of the stage: a battle's scenery, or the whole map.
import { oval, puff } from '../../art/paths.ts';
import { arch, mix } from '../animation.ts';
import { type Box, emOf, type Point, type Size, scatter } from '../layout/box.ts';
import { livelinessOf } from './figure.ts';
import { inked } from './picture.ts';
import { prop } from './props.ts';
import type { SpriteBatch } from './sprites.ts';

export type Sky = 'clear' | 'wind' | 'rain' | 'heat' | 'snow' | 'storm';

const DROP = prop('drop', (context) => inked(context, 'M6 6V94', null, 8, '#e6f2ff'), 12, 100);
const FLAKE = prop('flake', (context) => inked(context, oval(50, 50, 44), '#fff', 8, '#b9d0e6'));
const GUST = prop('gust', (context) =>
  inked(context, 'M4 56H66C96 56 94 22 72 24 62 26 62 38 70 40M20 72H80', null, 3, '#fff'),
);
const LEAF = prop('leaf', (context) => inked(context, 'M8 70Q20 10 92 26 80 92 8 70Z', '#e9a23b', 7));
const SHIMMER = prop('shimmer', (context) =>
  inked(context, 'M36 94q-16-15 0-30t0-30 0-28M66 88q-16-15 0-30t0-30', null, 5, '#ffd98a'),
);
const cloud = (colour: string) =>
  prop(`cloud ${colour}`, (context) => inked(context, puff(80, 45, 64, 28, 9), colour, 0), 160, 90);

/** Pieces that cross a box over and over, fading in and out at its edges. `pace` is in crossings a second. */
export function drift(
  { clock }: SpriteBatch,
  room: Box,
  count: number,
  pace: Point,
  draw: (at: Point, alpha: number, index: number) => void,
): void {
  const wrapped = (index: number, salt: number, rate: number) =>
    (((scatter(index, salt) + (clock / 1000) * rate * (1 + scatter(index, 9) * 0.25)) % 1) + 1) % 1;
  for (let index = 0; index < count; index++) {
    const [x, y] = [wrapped(index, 1, pace.x), wrapped(index, 2, pace.y)];
    const at = { x: room.x + room.width * (0.04 + x * 0.92), y: room.y + room.height * (0.04 + y * 0.9) };
    draw(at, Math.min(1, arch(x) * 4, arch(y) * 4), index);
  }
}

export function drawSky(batch: SpriteBatch, room: Box, em: number, sky: Sky, strength = 1): void {
  const pieces = (count: number, pace: Point, draw: Parameters<typeof drift>[4]) =>
    drift(batch, room, count, pace, (at, alpha, index) => draw(at, alpha * strength, index));
  const rain = (count: number, slant: number) =>
    pieces(count, { x: -slant, y: 1.5 }, (at, alpha) =>
      batch.draw(DROP, at, em * 0.18, { turn: slant, alpha: alpha * 0.7 }),
    );
  if (sky === 'rain') rain(70, 0.12);
  if (sky === 'storm') rain(110, 0.45);
  if (sky === 'wind' || sky === 'storm') {
    pieces(9, { x: -0.4, y: 0.02 }, (at, alpha) => batch.draw(GUST, at, em * 4, { scaleX: -1, alpha: alpha * 0.8 }));
    pieces(12, { x: -0.3, y: 0.07 }, (at, alpha, index) =>
      batch.draw(LEAF, at, em * 0.9, { turn: batch.clock / 200 + index, alpha }),
    );
  }
  if (sky === 'snow') {
    pieces(70, { x: -0.03, y: 0.14 }, (at, alpha, index) =>
      batch.draw(FLAKE, at, em * 0.55, { scale: 0.7 + scatter(index, 4) * 0.3, alpha }),
    );
  }
  if (sky === 'heat')
    pieces(12, { x: 0.01, y: -0.12 }, (at, alpha) => batch.draw(SHIMMER, at, em * 2.4, { alpha: alpha * 0.8 }));
}

/** A viewer who has turned animation off gets a still map. */
export const mapLivelinessOf = (batch: SpriteBatch, lastActivity: number): number =>
  batch.instant ? 0 : livelinessOf(batch, lastActivity);

/** Clouds pass over the table, with their shadows. It all thins as the stage comes to rest, so that cards can be read. */
export function drawMapSky(batch: SpriteBatch, size: Size, sky: Sky, liveliness: number): void {
  const [room, em] = [{ x: 0, y: 0, ...size }, emOf(size)];
  const strength = mix(0.4, 1, liveliness);
  const grey = sky === 'rain' || sky === 'storm';
  drift(batch, room, sky === 'heat' ? 0 : 4, { x: -0.025, y: 0.002 }, (at, alpha, index) => {
    const scale = 2 + scatter(index, 6) * 0.4;
    batch.draw(cloud('#0b1f30'), { x: at.x + em, y: at.y + em * 2.4 }, em * 4, {
      scale,
      alpha: alpha * strength * 0.14,
    });
    batch.draw(cloud(grey ? '#aab6c6' : '#ffffff'), at, em * 4, { scale, alpha: alpha * liveliness * 0.26 });
  });
  drawSky(batch, room, em, sky, strength);
}
