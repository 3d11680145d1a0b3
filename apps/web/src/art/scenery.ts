import type { Card } from '@monster-trainer/engine/core';
import { box } from './paths.ts';
import { faded, svg } from './svg.ts';

export const scenerySvg = (_card: Card): string => svg(960, 540, 2, faded(box(0, 0, 960, 540), '#a8dcec', '#9cc468'));
