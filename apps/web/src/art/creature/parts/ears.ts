// An ear grows upwards from the origin, and leans outwards to the left.
import { blend, darker } from '../../colour.ts';
import { oval } from '../../paths.ts';
import { at, flat, line, pen, shaded, shape, times, tube, WHITE } from '../../svg.ts';
import type { Ears } from '../genes.ts';
import { type Kit, PINK } from '../kit.ts';

const lined = (kit: Kit, d: string, tip = ''): string =>
  shaded(d, kit.coat, 3, at(0, 0, flat(d, blend(kit.belly, PINK, 0.7)), 0.62) + tip);

const EARS: Record<Ears, (kit: Kit) => string> = {
  none: () => '',
  pointed: (kit) => lined(kit, 'M-17 10Q-20-20-4-39 14-22 19 8Z', flat(oval(-4, -42, 20, 14), kit.accent)),
  bat: (kit) => lined(kit, 'M-12 12C-34-6-28-36-18-54 8-44 24-18 16 10Z'),
  long: (kit) => lined(kit, 'M-8 10C-22-20-16-58 0-62 18-54 18-18 9 10Z', flat(oval(0, -64, 22, 18), kit.accent)),
  pricked: (kit) => at(6, -2, lined(kit, 'M-9 10C-18-8-12-26 0-38 13-24 16-6 10 10Z'), 1, 12),
  tufts: (kit) => shaded('M-14 12Q-26-2-26-18l9 6Q-20-24-14-36-6-24 2-20l1-7Q16-12 20 6Z', darker(kit.coat, 0.2), 3),
  frill: (kit) =>
    shaded(
      'M22-4L12-36Q2-24-16-34-20-18-40-14-34 2-48 16-32 22-36 44-18 42-10 62L16 40Z',
      kit.accent,
      4,
      line('M12 14L-16-34M10 18L-40-14M8 20L-48 16M8 24L-36 44', 2, darker(kit.accent, 0.4)),
    ),
  round: (kit) => shaded(oval(-2, -9, 17), kit.coat, 3, flat(oval(-1, -8, 9.5), blend(kit.belly, PINK, 0.7))),
  flap: (kit) => at(-4, 14, lined(kit, 'M8 4C8-44-44-42-44-8-44 22-16 34 8 4Z'), 1, 14),
  floppy: (kit) => shaded('M10 4C4-18-28-18-42 2-52 20-38 34-26 24-16 16-10 10 10 4Z', darker(kit.coat, 0.25), 3),
  leaf: (kit) =>
    at(
      0,
      4,
      shaded('M0 6C-22-10-16-34 0-48 16-34 22-10 0 6Z', kit.accent, 4) + line('M0 0v-32M0-12l-7-7M0-18l7-7', 2),
      1,
      -28,
    ),
  feeler: (kit) =>
    tube('M2 8Q6-22-8-34', 3, kit.coat, 2.8) +
    shaded(oval(-10, -37, 9), kit.accent, 3) +
    flat(oval(-8, -40, 2.5), WHITE),
  plume: (kit) =>
    pen(
      3.4,
      times(3, (index) =>
        at(
          0,
          8,
          shape('M0 0C-12-16-8-34 0-44 9-32 10-14 0 0Z', index === 1 ? kit.coat : kit.accent),
          0.75 + index * 0.14,
          index * 24 - 54,
        ),
      ),
    ),
  fin: (kit) =>
    at(
      -6,
      16,
      shaded(
        'M8-12L-14-40Q-16-26-36-26-28-14-42-2-28 0-28 16L6 12Z',
        kit.accent,
        3,
        line('M2-2L-14-38M2 0L-34-25M0 3L-40-2', 2, darker(kit.accent, 0.4)),
      ),
      1,
      16,
    ),
  gills: (kit) =>
    pen(
      3.2,
      times(3, (index) =>
        at(
          -2,
          18,
          shape('M0-8C-8-14-14-24-8-28-14-36-8-42-5-41-4-52 4-52 5-41 8-42 14-36 8-28 14-24 8-14 0-8Z', kit.accent) +
            line('M0-10v-26', 2.2, darker(kit.accent, 0.35)),
          1,
          -index * 36 + 6,
        ),
      ),
    ),
};

export const ear = (kit: Kit): string => EARS[kit.ears](kit);
