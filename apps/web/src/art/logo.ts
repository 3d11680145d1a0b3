import { oval } from './paths.ts';
import { GOLD, shape, svg } from './svg.ts';

export const logoSvg = (): string => svg(64, 64, 3, shape(oval(64 / 2, 64 / 2, 28), GOLD));
