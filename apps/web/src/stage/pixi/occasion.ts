// The dressing of a great moment: dusk, rays of light, and the lamps and flags of a title match.
import { Easing } from '@tweenjs/tween.js';
import { around, box, oval } from '../../art/paths.ts';
import { TOUCHDOWN } from '../acting/descent.ts';
import { part } from '../animation.ts';
import { type Box, centreOf, type Point, shifted } from '../layout/box.ts';
import { spray } from './particles.ts';
import { inked, type Picture } from './picture.ts';
import { CONFETTI, prop, SPARK, shockwave } from './props.ts';
import type { SpriteBatch } from './sprites.ts';

export interface Venue {
  scenery: Box;
  em: number;
  stature: number;
}

const FLAGS = ['#f0604f', '#ffd24a', '#5ab0f0', '#fbf3df'].map((colour) =>
  prop(`flag ${colour}`, (context) => inked(context, 'M3 4H97L50 92Z', colour, 5)),
);

const SPOTLIGHT = prop('spotlight', (context) => {
  inked(context, 'M44 0H56L98 90H2Z', '#fff2b044', 0);
  inked(context, oval(50, 90, 48, 7), '#fff2b0aa', 0);
});

export const RAYS = prop(
  'rays',
  (context) => {
    const light = context.createRadialGradient(100, 100, 10, 100, 100, 100);
    light.addColorStop(0.35, '#fff3b0');
    light.addColorStop(1, '#ffd24a00');
    context.fillStyle = light;
    const ray = (angle: number) =>
      `M100 100 ${around(angle, 100, 100, 100, 100)} ${around(angle + 17, 100, 100, 100, 100)}Z`;
    context.fill(new Path2D(Array.from({ length: 12 }, (_, index) => ray(index * 30)).join('')));
    context.globalAlpha = 0.5;
    context.fill(new Path2D(oval(100, 100, 85)));
  },
  200,
);

const veil = (colour: string, { scenery: { width, height }, em }: Omit<Venue, 'stature'>): Picture =>
  prop(
    `veil ${colour}`,
    (context) => inked(context, box(em * 0.2, em * 0.2, width - em * 0.4, height - em * 0.4, em * 0.8), colour, 0),
    width,
    height,
  );

/** A colour over the scenery, inside its rounded edge. It needs few pixels, so it is painted small and stretched. */
export function drawVeil(batch: SpriteBatch, venue: Omit<Venue, 'stature'>, colour: string, alpha: number): void {
  batch.draw(veil(colour, venue), centreOf(venue.scenery), venue.scenery.width / 2, { scale: 2, alpha });
}

const drawDusk = (batch: SpriteBatch, venue: Venue, share: number): void =>
  drawVeil(batch, venue, '#1b1450', 0.63 * part(share, 0, 0.25));

/** As `opening` runs to 1, the house goes dark, each side's lamp comes on, and flags drop from `hung` below the top. */
export function drawTitleRing(batch: SpriteBatch, venue: Venue, feet: Point[], hung: number, opening: number): void {
  const { scenery, em, stature } = venue;
  drawDusk(batch, venue, opening);
  for (const [index, foot] of feet.entries()) {
    const on = Easing.Back.Out(part(opening, 0.2 + index * 0.2, 0.35 + index * 0.2));
    const tall = (foot.y - scenery.y - em * 0.2) / 0.9 / (stature * 1.15);
    batch.draw(SPOTLIGHT, foot, stature * 1.15, { anchorY: 0.9, scaleX: on, scaleY: tall, alpha: Math.min(1, on) });
  }
  const flags = Math.round(scenery.width / (em * 1.5));
  for (let index = 0; index < flags; index++) {
    const along = (index + 0.5) / flags;
    const sag = Math.abs(Math.sin(along * Math.PI * 2)) * scenery.height * 0.07;
    const at = shifted(scenery, em * 0.3 + along * (scenery.width - em * 0.6), hung + sag);
    const scaleY = Easing.Back.Out(part(opening, 0.4 + along * 0.3, 0.6 + along * 0.3));
    const flag = FLAGS[index % FLAGS.length];
    if (flag && scaleY > 0)
      batch.draw(flag, at, em * 1.45, { anchorY: 0, scaleY, turn: Math.sin(batch.clock / 300 + index) * 0.1 });
  }
  for (const foot of feet) drawConfetti(batch, shifted(foot, 0, -stature * 0.8), stature, part(opening, 0.6, 1));
}

/** Drawn behind a legendary. `opening` is the share of its `descent`. */
export function drawLegendLight(batch: SpriteBatch, venue: Venue, foot: Point, opening: number): void {
  const { stature } = venue;
  const middle = shifted(foot, 0, -stature * 0.45);
  const landed = part(opening, TOUCHDOWN, 1);
  drawDusk(batch, venue, opening);
  batch.draw(RAYS, middle, stature * 1.3, { scale: Easing.Back.Out(part(opening, 0, 0.4)), turn: batch.clock / 4000 });
  batch.draw(shockwave('#fff3b0'), foot, stature, { scale: landed * 1.8, scaleY: 0.2, alpha: 1 - landed });
  spray(batch, [SPARK], middle, landed, { count: 14, reach: stature * 0.7, width: stature * 0.13 });
}

/** Drawn behind whatever has just been won. */
export function drawGlory(batch: SpriteBatch, venue: Venue, middle: Point, share: number): void {
  const shown = Math.min(part(share, 0, 0.2), 1 - part(share, 0.92, 1));
  drawVeil(batch, venue, '#1b1450', 0.63 * shown);
  const scale = Easing.Back.Out(part(share, 0.1, 0.4));
  batch.draw(RAYS, middle, venue.stature * 1.3, { scale, turn: share * 1.2, alpha: shown });
}

export const drawConfetti = (
  batch: SpriteBatch,
  from: Point,
  stature: number,
  share: number,
  pieces = CONFETTI,
): void =>
  spray(batch, pieces, from, share, { count: 28, reach: stature * 0.8, fall: stature * 0.5, width: stature * 0.07 });
