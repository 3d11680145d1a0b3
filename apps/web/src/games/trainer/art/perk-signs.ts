// The sign of what each city is good for: a hot spring, a coin, a mark and a book.
import type { CityKind } from '@monster-trainer/engine/trainer';
import { box, oval, star } from '../../../art/paths.ts';
import { at, flat, line, paired, shape, svg, times, WHITE } from '../../../art/svg.ts';

/** Each picture is drawn about the origin, within a radius of 22. */
const SIGNS: Record<CityKind, [colour: string, picture: string]> = {
  spa: [
    '#d9487c',
    flat('M-20 4H20C20 24-20 24-20 4Z', WHITE) +
      times(3, (wisp) => line(`M${wisp * 11 - 11}-3q-5-4 0-8t0-8`, 4, WHITE)),
  ],
  market: ['#a86a08', flat(oval(0, 0, 20), '#ffe27a') + flat(box(-7, -7, 14, 14, 2), '#7a4a06')],
  dojo: ['#2f8443', flat(star(0, 2, 5, 23, 10.5), WHITE)],
  academy: ['#2f66b8', paired(flat('M-2-10Q-10-17-21-14V13Q-10 11-2 18Z', WHITE))],
};

export function perkSignSvg(kind: CityKind): string {
  const [colour, picture] = SIGNS[kind];
  return svg(64, 64, 4, at(32, 32, shape(box(-29, -29, 58, 58, 15), colour) + picture));
}
