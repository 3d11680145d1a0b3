// What cities are built from. Each piece stands with the middle of its base at (x, y).
import { darker } from '../colour.ts';
import { box, oval } from '../paths.ts';
import { at, BERRY, CREAM, flat, GOLD, line, shaded, shape, times, tube } from '../svg.ts';
import { GLOW, WOOD } from './nature.ts';

export const RED = '#d65a43';
export const BLUE = '#5387c9';
export const TEAL = '#3fa59b';
export const PLUM = '#8f5fb0';
export const SAND = '#efd29a';

export const arch = (x: number, y: number, half: number, height: number, fill = GLOW): string =>
  shape(`M${x - half} ${y}v${half - height}c0 ${-half * 1.4} ${half * 2} ${-half * 1.4} ${half * 2} 0V${y}Z`, fill);

export const wall = (x: number, y: number, half: number, height: number, fill = CREAM): string =>
  shape(box(x - half, y - height, half * 2, height), fill) +
  flat(box(x - half + 1, y - height + 1, half * 0.45, height - 2), darker(fill), 0.55);

export const flag = (x: number, y: number, fill = BERRY): string => shape(`M${x} ${y}v-15q7 0 14 4-7 4-14 4`, fill);

const ROOFS = {
  cone: 'M-14 0Q-4-12 0-30 4-12 14 0Z',
  dome: 'M-11 0C-22-16-2-18 0-29 2-18 22-16 11 0Z',
  gable: 'M-13 0L0-14 13 0Z',
  eaves: 'M-16-2Q-7-2-5-9H5Q7-2 16-2L12 1H-12Z',
  crook: 'M-16 0Q-6-6-4-22 2-34 12-26 4-24 5-16 6-6 16 0Z',
  battlement: 'M-12 1v-9h5v3h4v-3h6v3h4v-3h5v9Z',
};

export function tower(
  x: number,
  y: number,
  half: number,
  height: number,
  roof: keyof typeof ROOFS,
  tiles: string,
  fill = CREAM,
): string {
  const cap = `<g stroke-width="${19 / half}">${shaded(ROOFS[roof], tiles, 2)}</g>`;
  const windows = times(Math.max(1, Math.floor(height / 26)), (floor) =>
    arch(x + 1, y - height + 17 + floor * 23, 3.4, 11),
  );
  return wall(x, y, half, height, fill) + windows + at(x, y - height, cap, half / 10);
}

export const house = (x: number, y: number, tiles = RED, scale = 1, fill = CREAM): string =>
  at(
    x,
    y,
    wall(9, -24, 3, 14, '#c9a48a') +
      wall(0, 0, 16, 20, fill) +
      arch(-5, 0, 4, 13, WOOD) +
      shape(box(5, -14, 7, 7), GLOW) +
      shaded('M-20-19l8-14h24l8 14Z', tiles, 3),
    scale,
  );

export const tent = (x: number, y: number, stripe: string, scale = 1): string =>
  at(
    x,
    y,
    wall(0, 0, 17, 18) +
      shape('M-7 0L0-16 7 0Z', darker(stripe, 0.6)) +
      flag(0, -35, GOLD) +
      shaded(
        'M-21-17Q-6-24 0-37 6-24 21-17Q0-12-21-17Z',
        CREAM,
        2,
        flat('M0-38L-24-12h9ZM0-38L-5-12H5ZM0-38L15-12h9Z', stripe),
      ),
    scale,
  );

export const stilts = (x: number, y: number, height: number, hut: string): string =>
  tube(`M${x - 14} ${y}v${-height}l28 ${height * 0.7}M${x + 14} ${y}v${-height}`, 2.4, WOOD, 1.4) +
  at(x, y - height, hut + shape(box(-23, 0, 46, 4), WOOD));

export const boat = (x: number, y: number, sail: string, scale = 1): string =>
  at(
    x,
    y,
    shaded('M0-10v-38Q22-30 20-13H0ZM-3-13v-28L-18-13Z', sail, 3) + shaded('M-22-9h46Q18 3 0 2-18 3-22-9Z', WOOD, 3),
    scale,
  );

export const wheel = (x: number, y: number, radius: number, blade: string, blades: number): string =>
  times(blades, (index) =>
    at(x, y, line(`M0 0v${-radius}`, 2) + at(0, -radius, blade), 1, 20 + (index * 360) / blades),
  ) + shape(oval(x, y, 4), GOLD);

export const lantern = (x: number, y: number): string =>
  flat(oval(x, y, 9), GLOW, 0.35) + shape(oval(x, y, 4, 5), '#ffb24d');

export const balloon = (x: number, y: number, fill: string, scale = 1): string =>
  at(
    x,
    y,
    line('M-6-14l2 9M6-14l-2 9', 1) +
      wall(0, 1, 5, 6, WOOD) +
      shaded('M-6-13C-40-56 40-56 6-13Z', fill, 4, flat(oval(0, -30, 5, 19), CREAM)),
    scale,
  );
