// The players' pieces. Each counter has its own emblem, so colour is never the only signal.
import type { Counter } from '@monster-trainer/engine/core';
import { around, oval, puff, star } from './paths.ts';
import { at, flat, GOLD, pen, shaded, shape, svg, times, tube, WHITE } from './svg.ts';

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

export const emblem = (counter: Counter, x: number, y: number, scale: number): string =>
  at(x, y, flat(EMBLEMS[counter], WHITE), scale);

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
