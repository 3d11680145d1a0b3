// The players' pieces. Each counter has its own hat and emblem, so colour is never the only signal.
import type { Counter } from '@monster-trainer/engine/core';
import { darker, lighter } from './colour.ts';
import { oval, puff, star } from './paths.ts';
import { at, CREAM, flat, GOLD, INK, line, paired, pen, shaded, shape, svg, tube, WHITE } from './svg.ts';

export const COUNTER_COLOURS: Record<Counter, string> = {
  flame: '#e8492f',
  wave: '#3488e6',
  leaf: '#55a630',
  sun: '#e3a008',
  moon: '#9a6ee2',
  blossom: '#ec67ab',
  acorn: '#ab7545',
  crystal: '#17aaa8',
};

/** Each fits a circle of radius 20 about the origin. */
const EMBLEMS: Record<Counter, string> = {
  flame: 'M0 18C-18 16-17-2-10-10l4 7Q-7-14 3-20 3-10 11-4 20 16 0 18Z',
  wave: 'M-18 13C-18-8-6-18 6-16q10 2 11 11C6-11-1 0 6 5q6 3 12 0v8Z',
  leaf: 'M-13 11C-20-10-2-17 16-16 18 4 8 18-9 14L5-4-15 18l-3-3Z',
  sun: star(0, 0, 8, 20, 12),
  moon: 'M5-18C-24-18-24 20 4 18q9-1 13-9C-2 14-10-8 5-18Z',
  blossom: `${puff(0, 0, 9, 9, 5, 2.7)}${oval(0, 0, 4.5)}`,
  acorn: 'M-16-2C-16-12-8-14-2-14v-5h4v5C8-14 16-12 16-2ZM-12 1H12Q12 14 0 19-12 14-12 1Z',
  crystal: 'M-10-14H10L18-4H-18ZM-17-1H17L0 19Z',
};

/** Drawn about the middle of the head. */
const HATS: Record<Counter, (colour: string) => string> = {
  flame: (colour) => shaded('M-20-2Q-28-18-18-30l5 8Q-10-36 2-41 2-30 11-26l6-6Q28-16 20-2 0-16-20-2Z', colour, 4),
  wave: (colour) =>
    shaded('M-32-8Q-20-12-14-26 0-36 14-26 20-12 32-8 0-2-32-8Z', colour, 4) + flat(oval(0, -19, 4), WHITE),
  leaf: (colour) =>
    shape('M6-20Q12-40 28-38 26-22 6-20Z', CREAM) + shaded('M-28-4L-4-32Q14-26 24-6 0-12-28-4Z', colour, 4),
  sun: (colour) =>
    shaded(oval(0, -11, 35, 7), lighter(colour), 2) + shaded('M-16-13C-16-36 16-36 16-13Q0-8-16-13Z', colour, 4),
  moon: (colour) =>
    shaded('M-28-6Q-14-14-10-30 2-48 22-34 8-34 11-24 14-12 28-6 0-2-28-6Z', colour, 4) +
    flat(star(0, -20, 5, 6, 2.6), GOLD),
  blossom: (colour) =>
    paired(shaded(puff(-19, -19, 8, 8, 5, 1.6), lighter(colour), 3)) +
    shaded('M-20 2C-24-30 24-30 20 2Q6-4 0-12-6-4-20 2Z', colour, 3),
  acorn: (colour) =>
    tube('M0-26q0-7 6-10', 4, colour) +
    shaded(
      'M-24-5C-26-36 26-36 24-5Q0-11-24-5Z',
      darker(colour),
      4,
      line('M-14-26l14 18 14-18M0-28l-14 20M0-28l14 20', 1.6, lighter(colour)),
    ),
  crystal: (colour) => shaded('M-19-7l-5-22 14 9L0-39l10 19 14-9-5 22Q0-12-19-7Z', lighter(colour, 0.25), 4),
};

const emblem = (counter: Counter, x: number, y: number, scale: number): string =>
  at(x, y, flat(EMBLEMS[counter], WHITE), scale);

export function counterSvg(counter: Counter): string {
  const colour = COUNTER_COLOURS[counter];
  const face =
    paired(flat(oval(-7, 3, 2.2, 3), INK) + flat(oval(-12, 9, 3.4, 2.2), '#f08a7c', 0.7)) + line('M-4 10q4 4 8 0', 2);
  const pawn = [
    shaded('M-32 110v6c4 11 60 11 64 0v-6Z', '#c99558', 3),
    shaded('M-12 60C-24 70-22 94-32 110c4 11 60 11 64 0C22 94 24 70 12 60Z', colour, 7),
    line('M15 73q3 8 4 15', 3, WHITE, 0.45),
    emblem(counter, 0, 94, 0.78),
    shape(oval(0, 64, 18, 6), lighter(colour, 0.6)),
    at(0, 45, shaded(oval(0, 0, 20), '#f3d3a2', 4) + face + HATS[counter](colour)),
  ];
  return svg(96, 128, 3, at(48, 0, pawn.join('')));
}

export const emblemSvg = (counter: Counter): string =>
  svg(64, 64, 3, shaded(oval(32, 32, 30), COUNTER_COLOURS[counter], 4), emblem(counter, 32, 32, 1.1));

export const pennantSvg = (counter: Counter): string =>
  svg(
    48,
    64,
    2.4,
    shaded('M8 8Q26 4 45 9L37 22l8 14Q26 32 8 37Z', COUNTER_COLOURS[counter], 3),
    emblem(counter, 23, 21, 0.52),
    tube('M7 8V60', 3, '#c99558', 2),
    pen(2, shape(oval(7, 6, 4), GOLD)),
  );
