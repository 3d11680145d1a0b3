// Hats, drawn about the middle of the face.
import type { FaceParts } from '@monster-trainer/engine/core';
import { darker } from '../colour.ts';
import { box, oval, puff, star } from '../paths.ts';
import { at, CREAM, flat, GOLD, line, paired, pen, shaded, shape, WHITE } from '../svg.ts';

const stetson = (felt: string, band: string): string =>
  shaded(
    'M-38-26Q-30-15-18-20L-15-39Q-7-44 0-38 7-44 15-39L18-20Q30-15 38-26 36-8 0-11-36-8-38-26Z',
    felt,
    3,
    line('M-18-23h36', 5, band),
  );

export const HATS: Record<FaceParts['hat'], (trim: string) => string> = {
  none: () => '',
  cap: (trim) => shaded('M-22-13C-22-38 22-38 22-13Z', trim, 3) + shape('M-4-14Q20-22 34-10Z', CREAM),
  sunhat: (trim) =>
    shaded(oval(0, -16, 35, 6), '#d9b070', 2) +
    shaded('M-17-18C-17-42 17-42 17-18Z', '#d9b070', 3, line('M-18-21h36', 6, trim)),
  beanie: (trim) =>
    shape(oval(0, -35, 5), CREAM) +
    shaded('M-22-14C-22-40 22-40 22-14Z', trim, 3) +
    shape(box(-24, -19, 48, 8, 4), CREAM),
  goggles: () => line('M-22-17h44', 5) + paired(shape(oval(-9, -18, 7), GOLD) + flat(oval(-9, -18, 4), '#b5e6f2')),
  beret: (trim) => shape('M10-26Q16-44 32-40 28-26 10-26Z', CREAM) + shaded('M-28-14C-30-36 24-38 24-16Z', trim, 3),
  stetson: (trim) => stetson('#b9834f', trim),
  whiteStetson: (trim) => stetson('#efe1bf', trim),
  blackStetson: () => stetson('#5c5058', GOLD),
  straw: (trim) =>
    shaded(oval(0, -16, 36, 6), '#e5c56f', 2) +
    shaded('M-17-18C-17-40 17-40 17-18Z', '#e5c56f', 3, line('M-18-21h36', 6, trim)),
  topHat: (trim) =>
    shaded('M-16-17L-19-43H19L16-17Z', '#4d4150', 3, line('M-18-22h36', 6, trim)) +
    shaded(oval(0, -16, 28, 4.5), '#4d4150', 2),
  bandana: (trim) =>
    shaded('M-23-8C-28-38 28-38 23-8Q0-22-23-8Z', trim, 3, line('M-12-21v.1M0-25v.1M12-21v.1', 3.4, WHITE)) +
    at(24, -12, paired(shape('M0 0Q-2-10 6-12 8-4 0 0Z', trim)), 1, 70),
  miner: () =>
    shaded('M-22-14C-22-40 22-40 22-14Z', '#c9a13c', 3) +
    shape(box(-26, -17, 52, 6, 3), '#c9a13c') +
    shape(oval(0, -26, 6), CREAM) +
    flat(oval(0, -26, 3), GOLD),
  wizard: (trim) =>
    shaded('M-34-12Q-18-18-13-28-4-50 24-40 10-38 14-27 18-18 34-12 0-6-34-12Z', trim, 3) +
    flat(star(0, -24, 5, 6, 2.6), GOLD),
  crown: (trim) =>
    shaded('M-17-18l-5-19 12 8L0-42l10 13 12-8-5 19Q0-22-17-18Z', GOLD, 3) + pen(1.6, shape(oval(0, -27, 3), trim)),
  pirate: () =>
    shaded('M-36-12Q-26-20-22-30 0-50 22-30 26-20 36-12 0-20-36-12Z', '#4d4150', 3) +
    flat(oval(0, -30, 4.5), WHITE) +
    line('M-6-25l12 4M6-25l-12 4', 1.8, WHITE),
  headscarf: (trim) =>
    shaded('M0-31C34-31 31 14 22 27Q0 46-22 27C-31 14-34-31 0-31ZM0-15C-24-15-24 24 0 24 24 24 24-15 0-15Z', trim, 0),
  turban: (trim) =>
    shaded(
      'M-23 0C-36-30-12-40 0-38 12-40 36-30 23 0Q14-10 0-16-14-10-23 0Z',
      trim,
      3,
      line('M0-16L-20-32M0-16Q12-28 22-28M-8-23Q2-34 12-36', 1.8, darker(trim, 0.5)),
    ),
  flower: (trim) => pen(1.8, shape(puff(17, -19, 6, 6, 5, 2.2), trim), shape(oval(17, -19, 3.4), GOLD)),
};
