import { oval } from './paths.ts';
import { GOLD, shape, svg } from './svg.ts';

export const rivalSvg = (_look: number): string => svg(96, 96, 3, shape(oval(96 / 2, 96 / 2, 28), GOLD));
