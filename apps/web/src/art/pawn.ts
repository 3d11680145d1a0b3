// A player as others see them: their face on their counter, or in a ring of its colour.
import { type Counter, faceOf } from '@monster-trainer/engine/core';
import { lighter } from './colour.ts';
import { COUNTER_COLOURS, emblem } from './counter.ts';
import { bustOf, CLOTH, faceParts, headOf } from './face/index.ts';
import { oval } from './paths.ts';
import { at, clipped, flat, line, pen, shaded, shape, svg, WHITE } from './svg.ts';

export interface Player {
  name: string;
  counter: Counter;
  face?: number | null;
}

export function pawnSvg(player: Player): string {
  const colour = COUNTER_COLOURS[player.counter];
  const parts = faceParts(faceOf(player));
  const body = [
    shaded('M-32 110v6c4 11 60 11 64 0v-6Z', '#c99558', 3),
    shaded('M-13 62C-26 72-22 94-32 110c4 11 60 11 64 0C22 94 26 72 13 62Z', colour, 7),
    line('M17 80q2 6 3 11', 3, WHITE, 0.45),
  ];
  const head = headOf(parts, shape(oval(0, 23, 18, 6), CLOTH[parts.trim]));
  return svg(96, 128, 3, at(48, 0, body.join('') + at(0, 46, pen(2.7, head)) + emblem(player.counter, 0, 98, 0.72)));
}

/** The emblem rides on the ring, so that colour is never the only signal. */
export function avatarSvg(player: Omit<Player, 'counter'> & Partial<Player>): string {
  const { counter } = player;
  const colour = counter ? COUNTER_COLOURS[counter] : '#b9a070';
  const disc = oval(48, 48, 43);
  return svg(
    96,
    96,
    2.4,
    flat(disc, lighter(colour, 0.62)),
    clipped(disc, at(48, 49, bustOf(faceParts(faceOf(player))), 1.08)),
    line(disc, 9),
    line(disc, 5, colour),
    counter ? shape(oval(78, 78, 16), colour) + emblem(counter, 78, 78, 0.58) : '',
  );
}
