// A tail grows from the origin, up and to the left.
import { darker, lighter } from '../../colour.ts';
import { oval, puff, star } from '../../paths.ts';
import { at, flat, line, pen, shaded, shape, times, tube } from '../../svg.ts';
import { beside, taper } from '../curve.ts';
import type { Tail } from '../genes.ts';
import { fitted, IVORY, type Kit, PINK, spread } from '../kit.ts';
import { type Piece, piece } from '../pieces.ts';

const WHIP = [8, 0, -40, 6, -14, -36, -30, -52];

const tipped = (kit: Kit, tip: string): string =>
  shaded(taper(WHIP, 8, 4, 4), kit.coat, 3) + at(-29, -50, kit.dress.tip ?? tip, 1, -22);

const rays = (kit: Kit, d: string): string => line(d, 2, darker(kit.accent, 0.4));

const TAILS: Record<Tail, (kit: Kit) => string> = {
  none: () => '',
  wag: (kit) =>
    shaded(taper([10, 4, -34, 2, -36, -30, -20, -52], 9, 12, 3), kit.coat, 4, flat(oval(-22, -54, 17), kit.belly)) +
    line('M-44-44q2-8 7-13M-52-34q0-6 2-10', 2.4),
  flowing: (kit) =>
    shaded(
      'M8-4C-6-30-44-28-48 4-50 22-48 34-62 46Q-46 52-36 42-36 52-42 60C-18 54-14 30-14 16-12 6-2 6 8 8Z',
      kit.accent,
      4,
      rays(kit, 'M-4-6C-34-16-34 14-40 36M-8 0C-26 0-22 26-30 44'),
    ),
  thin: () => tube('M8 0C-40 14-50-14-34-30-22-44-30-58-48-56', 5, PINK),
  lizard(kit) {
    const curve = [16, 0, -34, 24, -70, 14, -66, -36];
    const spikes = times(4, (spike) => {
      const [x, y, heading] = beside(curve, 0.25 + spike * 0.18, spike * 2.6 - 11);
      return at(x, y, pen(3.2, shape('M-8 3L0-15 8 3Z', kit.accent)), 1 - spike * 0.1, heading + 180);
    });
    return spikes + shaded(taper(curve, 17, 11, 1), kit.coat, 5, line('M8 16C-36 32-72 20-70-24', 9, kit.belly));
  },
  sting: (kit) =>
    pen(3.2, shape('M-18-70Q2-78 10-58-4-64-16-56Z', IVORY)) +
    times(5, (joint) => {
      const [x, y] = beside([0, 0, -52, -4, -56, -56, -22, -63], joint / 4);
      return shaded(oval(x, y, 13 - (joint % 4)), joint === 4 ? kit.accent : kit.coat, 3);
    }),
  flame: (kit) =>
    shaded(taper([10, 0, -40, 10, -34, -32], 11, 5), kit.coat, 3) +
    shaded(
      'M-34-24C-62-28-58-50-50-62l6 10Q-46-72-30-86-30-68-18-58-4-28-34-24Z',
      '#f2703a',
      2,
      flat('M-34-26C-50-32-42-44-32-58-28-44-18-30-34-26Z', '#ffe070'),
    ),
  paddle: (kit) =>
    at(
      -26,
      -10,
      shaded(
        oval(0, 0, 38, 19),
        darker(kit.coat, 0.35),
        4,
        line('M-30-20l22 40M-12-20l22 40M-8-20l-22 40M10-20l-22 40', 2, kit.coat),
      ),
      1,
      32,
    ),
  brush: (kit) =>
    shaded(
      'M8 6C-30 14-58-10-54-44-52-62-40-70-42-86-14-78 2-56-6-34-10-20-2-12 8-10Z',
      kit.coat,
      6,
      flat('M-64-42l16-10 6 10 8-14 10 8 6-12 20 4V-94H-64Z', kit.belly),
    ),
  ringed: (kit) => {
    const curve = [8, 0, -62, 6, -6, -56, -36, -72];
    const rings = times(4, (ring) => {
      const [x, y, heading] = beside(curve, 0.25 + ring * 0.24);
      return at(x, y, line('M0-18q5 18 0 36', 9, darker(kit.coat, 0.45)), 1, heading);
    });
    return shaded(taper(curve, 7, 15, 13), kit.coat, 4, rings);
  },
  curl: (kit) =>
    shaded(
      taper([8, 0, -70, 10, -66, -110, 44, -76, -16, -22, -26, -50], 9, 8, 4),
      kit.coat,
      4,
      flat(oval(-14, -50, 15), kit.accent),
    ),
  tuft: (kit) => tipped(kit, shaded('M0 6C-20 0-12-20-2-30 0-20 20-4 0 6Z', kit.accent, 3)),
  spade: (kit) => tipped(kit, shaded('M0 0L-14 4Q-12-14 0-26 12-14 14 4Z', kit.accent, 3)),
  lamp: (kit) =>
    tipped(
      kit,
      flat(oval(0, -10, 18), '#ffe070', 0.35) +
        shaded(oval(0, -10, 13), '#ffe070', 3) +
        flat(star(1, -11, 4, 8, 3), IVORY),
    ),
  sprig: (kit) =>
    tipped(kit, pen(3.2, shape('M0 2C-20 4-26-10-24-18-10-20 0-12 0 2-2-16 8-26 20-26 22-12 14 0 0 2Z', '#84c254'))),
  pom: (kit) => shaded(puff(-10, -6, 15, 15, 7), kit.belly, 4),
  thick: (kit) =>
    shaded(taper([14, 0, -24, 16, -42, 6, -46, -26], 18, 12, 2), kit.coat, 5, flat(oval(-48, -26, 20), kit.accent)),
  club: (kit) =>
    shaded(taper([10, 0, -24, 10, -32, -24], 13, 6), kit.coat, 4) +
    pen(3, shape(star(-33, -32, 7, 23, 12), IVORY)) +
    shaded(oval(-33, -32, 14), kit.accent, 4),
  drill: (kit) =>
    shaded(taper([10, 0, -12, 2, -20, -12], 10, 7), kit.coat, 3) +
    at(
      -18,
      -10,
      shaded(
        'M-15 0L0-46 15 0Q0 9-15 0Z',
        lighter(kit.accent, 0.2),
        4,
        rays(kit, 'M-16-2l32-10M-16-13l32-10M-16-24l32-10'),
      ),
      1,
      -38,
    ),
  fan: (kit) =>
    times(4, (index) =>
      at(
        4,
        0,
        shaded(
          'M0 0C-14-22-14-52 0-58 14-52 14-22 0 0Z',
          index % 2 ? kit.coat : kit.accent,
          3,
          flat(oval(0, -46, 4.5, 6), kit.belly),
        ),
        1,
        -32 - index * 23,
      ),
    ),
  streamer: (kit) =>
    tube('M6 0C-30 6-24-34-50-36M6 2C-24 14-34-4-52-2', 4, kit.coat) +
    times(
      2,
      (index) =>
        shape(oval(-54, -37 + index * 35, 12, 9), kit.accent) + flat(oval(-55, -37 + index * 35, 4.5), kit.belly),
    ),
  fish: (kit) => at(-24, -16, fluke(kit), 1, -42) + shaded(taper([14, 2, -16, 6, -27, -19], 18, 6), kit.coat, 4),
  eel: (kit) =>
    shaded(
      'M8-14C-16-14-22-44-50-62-48-46-66-26-50-2-38 18-8 20 8 12Z',
      kit.accent,
      4,
      rays(kit, 'M-30-6l-22 6M-36-18l-22-2M-22 0l-10 16M-28-20l4-16'),
    ) + shaded(taper([14, 0, -34, 8, -44, -40], 14, 9, 1), kit.coat, 4),
};

/** A forked fin that points up from the origin. */
export const fluke = (kit: Kit): string =>
  shaded(
    'M0 8C-22 0-32-18-30-40-14-38-4-30 0-20 4-30 14-38 30-40 32-18 22 0 0 8Z',
    kit.accent,
    4,
    rays(kit, 'M0 2L-20-28M0 2L20-28M0 2L-24-14M0 2L24-14'),
  );

export const tail = (kit: Kit, x: number, y: number, scale = 1, turn = 0): Piece =>
  piece(
    'tail',
    [x, y],
    kit.tail === 'none'
      ? ''
      : fitted(x, y, TAILS[kit.tail](kit), scale * spread(kit), turn - (kit.mood === 'fainted' ? 24 : 0)),
  );
