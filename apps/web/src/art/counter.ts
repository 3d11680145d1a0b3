// The players' pieces. Each counter has its own hat and emblem, so colour is never the only signal.
import type { Counter } from '@monster-trainer/engine/core';
import { darker, lighter } from './colour.ts';
import { around, box, oval, puff, star } from './paths.ts';
import { at, CREAM, flat, GOLD, INK, line, paired, pen, shaded, shape, svg, times, tube, WHITE } from './svg.ts';

export const COUNTER_COLOURS: Record<Counter, string> = {
  flame: '#e8492f',
  wave: '#3488e6',
  leaf: '#55a630',
  sun: '#e3a008',
  moon: '#9a6ee2',
  blossom: '#ec67ab',
  acorn: '#ab7545',
  crystal: '#17aaa8',
  bolt: '#3d46b5',
  cactus: '#1f7350',
  horseshoe: '#76828f',
  heart: '#a81f4d',
  feather: '#f28522',
  snowflake: '#63bfe6',
  peak: '#4d4150',
  bell: '#a3a81c',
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
  bolt: 'M6-20L-13 4H-2L-6 20 13-5H2Z',
  cactus: 'M-4 18V7Q-16 7-16-4v-5q3-5 6 0v4q0 6 6 6v-16q4-7 8 0V-3q6 0 6-6v-3q3-5 6 0v4Q16 3 4 3V18Z',
  horseshoe: 'M-15-16H-5V-10C-14 14 14 14 5-10V-16H15v5h-2C24 26-24 26-13-11h-2Z',
  heart: 'M0 18C-32-4-12-26 0-9 12-26 32-4 0 18Z',
  feather: 'M15-18C-6-16-14-2-10 8L-17 16l3 3 7-8Q2 12 8 5L1 3l11-3 2-5-6-1 7-4Z',
  snowflake: times(
    6,
    (arm) => `M${around(arm * 60 + 90, 19)} ${around(arm * 60 + 110, 12)} 0 0 ${around(arm * 60 + 70, 12)}Z`,
  ),
  peak: 'M-19 13L-5-16 4 1 9-7 19 13Z',
  bell: `M-16 10Q-10 4-10-4C-10-20 10-20 10-4Q10 4 16 10Z${oval(0, 15, 4)}`,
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
  bolt: (colour) =>
    shaded('M-21-6C-24-34 24-34 21-6Z', colour, 4) +
    line('M-21-9h42', 4) +
    paired(shape(oval(-9, -12, 7), GOLD) + flat(oval(-9, -12, 4), '#b5e6f2')),
  cactus: (colour) =>
    shaded(
      'M-40-17Q-30-9-13-14C-12-48 12-48 13-14Q30-9 40-17 34-1 0-4-34-1-40-17Z',
      colour,
      4,
      line('M-14-17l7-4 7 4 7-4 7 4', 3, GOLD),
    ),
  horseshoe: (colour) =>
    shaded(
      'M-34-20Q-26-10-16-14L-13-34Q-6-38 0-32 6-38 13-34L16-14Q26-10 34-20 32-2 0-5-32-2-34-20Z',
      colour,
      4,
      line('M-16-17h32', 4),
    ),
  heart: (colour) =>
    paired(shape('M0-22Q-10-40-22-32-20-18 0-22Z', colour)) +
    shaded('M-21 0C-26-30 26-30 21 0Q0-18-21 0Z', colour, 3, line('M-12-14v.1M0-18v.1M12-14v.1', 4, WHITE)),
  feather: (colour) =>
    shaded('M8-16Q2-40 24-42 28-24 8-16Z', WHITE, 3) + shaded('M-24-8C-34-26 10-34 24-14L20-7Q0-12-24-8Z', colour, 4),
  snowflake: (colour) =>
    shape(puff(0, -34, 6, 6, 7), WHITE) +
    shaded('M-21-10C-21-38 21-38 21-10Z', colour, 4) +
    shape(box(-23, -14, 46, 9, 4), WHITE),
  peak: (colour) =>
    shaded('M-14-12L-17-40H17L14-12Z', colour, 4, line('M-16-18h32', 6, GOLD)) + shaded(oval(0, -11, 26, 5), colour, 2),
  bell: (colour) =>
    shaded('M-21-6Q-22-24-32-18-26-40-6-24 0-42 8-24 26-40 32-18 22-24 21-6Q0-12-21-6Z', colour, 4) +
    pen(2, paired(shape(oval(-32, -15, 4), GOLD))),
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
