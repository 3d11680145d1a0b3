import { oval } from '../../paths.ts';
import { at, shaded } from '../../svg.ts';
import type { Kit } from '../kit.ts';
import { head } from '../parts/head.ts';
import { FAR, leg, limb } from '../parts/limbs.ts';
import { fluke, tail } from '../parts/tails.ts';
import { barrel, coil, orb, pear } from '../parts/torso.ts';
import { fin } from '../parts/wings.ts';
import { type Piece, piece, servingAs } from '../pieces.ts';

export const AMPHIBIOUS = {
  frog(kit: Kit): Piece[] {
    const y = -40 - kit.lift * 0.8;
    const thigh = 26 + kit.lift * 0.3;
    return [
      ...(kit.chosen.tail ? [tail(kit, -56, y + 10, 0.8, -16)] : []),
      fin(kit, -40, y - 26, 1, -40),
      leg(kit, 44, y + 2, 9, FAR),
      barrel(kit, -6, y - 4, 56, 38, -22),
      leg(kit, -42, y + 20, 10, false, 8),
      piece('body', [-38, y + 14], at(-38, y + 14, shaded(oval(0, 0, thigh, 19), kit.coat, 6), 1, -34)),
      leg(kit, 12, y + 8, 10),
      head(kit, 24, y - 46, 1.12),
    ];
  },

  newt(kit: Kit): Piece[] {
    const y = -34 - kit.lift * 0.8;
    return [
      tail(kit, -60, y - 2, 1.05),
      fin(kit, -20, y - 26, 1.05, -8),
      leg(kit, -22, y + 6, 10, FAR),
      leg(kit, 44, y + 6, 9, FAR),
      barrel(kit, -10, y, 56, 25),
      leg(kit, -44, y + 8, 12, false, 5),
      leg(kit, 14, y + 8, 10),
      head(kit, 48, y - 32),
    ];
  },

  seal(kit: Kit): Piece[] {
    const y = -86 - kit.lift * 0.6;
    const flipper = 0.75 + kit.lift / 90;
    return [
      kit.chosen.tail && kit.tail !== 'fish'
        ? tail(kit, -74, -52, 0.8, 30)
        : piece('tail', [-76, -58], at(-76, -58, fluke(kit), 1, -12)),
      fin(kit, -6, y + 22, 0.95, -50),
      servingAs('arm', { ...fin(kit, 56, y + 46, flipper, 130), far: true }),
      coil(kit, [-76, -58, -66, -18, 0, -20, 44, -26, 28, y], [6, 16, 42, 36, 28], 0.2, 0.8),
      servingAs('arm', fin(kit, 14, -36, flipper, -122)),
      head(kit, 32, y - 20),
    ];
  },

  guppy(kit: Kit): Piece[] {
    const y = -82 - kit.lift;
    return [
      tail(kit, -60, y + 30, 1.1, -14),
      fin(kit, -6, y - 44, 1.05, -6),
      fin(kit, 58, y + 42, 0.6, 110),
      leg(kit, 22, y + 52, 9, FAR),
      leg(kit, -16, y + 52, 10),
      orb(kit, 0, y, 1.2),
      fin(kit, -24, y + 46, 0.6, -110),
    ];
  },

  paddler(kit: Kit): Piece[] {
    const y = -50 - kit.lift;
    return [
      tail(kit, -34, y + 24, 1.05, -16),
      fin(kit, 4, y - 92, 0.8, 0),
      limb(kit, [24, y - 18, 50, y - 12, 58, y - 30], 10, 7, FAR),
      leg(kit, 20, y + 24, 13, FAR),
      pear(kit, 0, y, 41, 42),
      leg(kit, -14, y + 24, 14),
      fin(kit, -12, y - 10, 0.62, -140),
      head(kit, 8, y - 58),
    ];
  },
};
