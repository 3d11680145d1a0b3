import { oval } from './paths.ts';
import { GOLD, shape, svg } from './svg.ts';

export const trophySvg = (): string => svg(128, 128, 3, shape(oval(128 / 2, 128 / 2, 28), GOLD));
