import type { Counter } from '@monster-trainer/engine/core';
import { oval } from './paths.ts';
import { shape, svg } from './svg.ts';

export const COUNTER_COLOURS: Record<Counter, string> = {
  flame: '#e5482f',
  wave: '#2f86e0',
  leaf: '#58a832',
  sun: '#e9a810',
  moon: '#9166dc',
  blossom: '#ee6fae',
  acorn: '#a8703c',
  crystal: '#1fb5b0',
};
export const counterSvg = (counter: Counter): string =>
  svg(96, 128, 3, shape(oval(48, 70, 30, 52), COUNTER_COLOURS[counter]));
export const emblemSvg = (counter: Counter): string =>
  svg(64, 64, 3, shape(oval(32, 32, 29), COUNTER_COLOURS[counter]));
export const pennantSvg = (counter: Counter): string =>
  svg(48, 64, 3, shape('M6 60V4L44 20 6 36', COUNTER_COLOURS[counter]));
