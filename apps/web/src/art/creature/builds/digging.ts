import { oval } from '../../paths.ts';
import { flat, pen, shaded, shape } from '../../svg.ts';
import type { Kit } from '../kit.ts';
import { head } from '../parts/head.ts';
import { clawed, FAR, leg, raised } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { barrel, coil, orb, pear } from '../parts/torso.ts';
import { type Piece, piece } from '../pieces.ts';

export const MOUND =
  shaded(
    'M-66 0Q-64-16-48-16-42-30-24-24-10-32 4-23 22-32 34-20 52-22 58 0Z',
    '#9a6a44',
    5,
    flat(oval(-30, -12, 5, 3) + oval(8, -10, 4, 3) + oval(32, -9, 3, 2), '#c99a68'),
  ) + pen(3, shape(oval(70, -5, 7, 5), '#b9b2a8'));

export const DIGGING = {
  mole(kit: Kit): Piece[] {
    const y = -54 - kit.lift * 0.8;
    return [
      tail(kit, -44, y + 30, 0.85, -16),
      clawed(kit, [30, y - 10, 60, y - 8, 68, y + raised(kit, 36)], 1.05, FAR),
      leg(kit, 24, y + 30, 14, FAR),
      pear(kit, 0, y, 52, 50),
      leg(kit, -20, y + 32, 15),
      head(kit, 6, y - 56, 0.98),
      clawed(kit, [-26, y - 18, -34, y - 2, -16, y + 10], 1.1),
    ];
  },

  badger(kit: Kit): Piece[] {
    const y = -46 - kit.lift * 0.8;
    return [
      tail(kit, -70, y + 4, 0.85, -10),
      leg(kit, -30, y + 14, 12, FAR),
      clawed(kit, [36, y + 4, 48, -20, 66, -20], 0.95, FAR),
      barrel(kit, -18, y - 6, 58, 42, 4),
      leg(kit, -50, y + 14, 17, false, 4),
      head(kit, 42, y - 30, 0.95),
      clawed(kit, [-6, y + 2, -16, -20, 6, -21], 1),
    ];
  },

  grub(kit: Kit): Piece[] {
    const y = -92 - kit.lift;
    return [
      tail(kit, -54, -19, 0.8, 14),
      clawed(kit, [20, y + 30, 62, y + 36, 72, y + 36 + raised(kit, 28)], 1, FAR),
      coil(kit, [-10, -16, -14, y * 0.3, -50, y * 0.55, -6, y * 0.8, 8, y], [29, 31, 25], 0.15, 0.8),
      piece('ground', [0, 0], MOUND),
      head(kit, 14, y - 20),
      clawed(kit, [-8, y + 24, -10, y + 42, 8, y + 50], 1),
    ];
  },

  scrabbler(kit: Kit): Piece[] {
    const y = -76 - kit.lift;
    return [
      tail(kit, -46, y + 52, 0.7, -30),
      clawed(kit, [44, y + 34, 72, y + 34, 78, y + 34 + raised(kit, 26)], 1.05, FAR),
      leg(kit, 24, y + 50, 12, FAR),
      leg(kit, -18, y + 50, 13),
      clawed(kit, [-50, y + 20, -78, y + 18, -84, y + 18 + raised(kit, 26)], 1.1),
      orb(kit, 0, y, 1.12),
    ];
  },

  hopper(kit: Kit): Piece[] {
    const y = -56 - kit.lift;
    return [
      tail(kit, -46, y + 18, 1.15, -14),
      leg(kit, 6, y + 18, 14, FAR, 2),
      clawed(kit, [24, y - 2, 52, y + 10, 70, y + 6], 0.9, FAR),
      barrel(kit, -10, y, 48, 35, -30),
      leg(kit, -24, y + 12, 21, false, 8),
      head(kit, 30, y - 52, 0.92),
      clawed(kit, [0, y - 10, 2, y + 2, 16, y + 10], 0.95),
    ];
  },
};
