import { box, oval } from './paths.ts';
import { at, BERRY, CREAM, flat, GOLD, INK, line, paired, shaded, shape, svg, WHITE } from './svg.ts';

/** A clawed footprint about the origin. */
export const PAW = `M0-2C8-2 10 5 13 9 15 17 5 16 0 14-5 16-15 17-13 9-10 5-8-2 0-2ZM-6-21c7 8 5 16 0 16s-7-8 0-16ZM6-21c7 8 5 16 0 16s-7-8 0-16ZM-19-11c9 3 10 11 6 13s-8-4-6-13ZM19-11c-9 3-10 11-6 13s8-4 6-13Z`;

/** A die that has grown horns: two of its pips are eyes. */
export function logoSvg(): string {
  const eye = flat(oval(-10, -3, 5.5, 6.5), INK) + flat(oval(-8.5, -5.5, 2), WHITE);
  const face = [
    paired(shape('M-22-12Q-31-22-24-31-19-23-7-22Z', CREAM)),
    shaded(box(-24, -22, 48, 46, 13), GOLD, 4),
    eye + at(20, 0, eye),
    shape('M-11 8H11C9 21-9 21-11 8Z', BERRY),
    flat('M-8 9h6l-3 5ZM2 9h6l-3 5Z', WHITE),
    line('M-11 8H11', 3),
  ];
  return svg(64, 64, 3, at(32, 36, face.join(''), 0.98, -4));
}
