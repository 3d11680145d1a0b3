import { line } from '../../svg.ts';
import type { Kit } from '../kit.ts';
import { head } from '../parts/head.ts';
import { FAR, leg, limb } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { barrel, coil } from '../parts/torso.ts';
import { type Piece, piece, row, servingAs } from '../pieces.ts';

export const STEALTHY = {
  prowler(kit: Kit): Piece[] {
    const y = -34 - kit.lift * 0.7;
    const paw = (x: number, far: boolean) =>
      piece(
        'leg',
        [x, y + 12],
        limb(kit, [x, y + 12, x - 14, -10, x - 4, -10, x + 18, -10], 12, 10, far).drawing +
          line(`M${x + 15} -1v-6M${x + 21} -2v-6`, 2.2),
        far,
      );
    return [
      tail(kit, -62, y - 18, 1, 8),
      leg(kit, -30, y, 13, FAR, 4),
      paw(56, FAR),
      barrel(kit, -16, y - 4, 58, 26, 16),
      leg(kit, -50, y - 6, 18, false, 10),
      paw(12, false),
      head(kit, 46, y - 16 + kit.lift * 0.3, 0.92),
    ];
  },

  weasel(kit: Kit): Piece[] {
    const y = -26 - kit.lift * 0.7;
    return [
      tail(kit, -72, y - 4, 0.85, -6),
      leg(kit, -48, y - 6, 10, FAR),
      leg(kit, 44, y + 2, 9, FAR),
      coil(kit, [-68, y + 8, -62, y - 72, -6, y - 40, 0, y + 22, 52, y - 12], [18, 25, 20, 18], 0.08, 0.62),
      leg(kit, -67, y - 4, 16, false, 5),
      leg(kit, 18, y + 2, 10),
      head(kit, 58, y - 24, 0.9),
    ];
  },

  serpent(kit: Kit): Piece[] {
    const y = -22 - kit.lift * 0.55;
    return [
      tail(kit, -84, y - 2, 0.65, 4),
      leg(kit, -44, y - 8, 7, FAR),
      leg(kit, 38, y + 2, 7, FAR),
      coil(
        kit,
        [-86, y, -50, y + 30, -70, y - 110, -10, y + 20, 40, y + 50, 44, y - 46],
        [7, 18, 22, 18, 17],
        0.16,
        0.62,
      ),
      leg(kit, -62, y + 2, 8),
      leg(kit, 12, y + 6, 8),
      head(kit, 54, y - 52, 0.88),
    ];
  },

  lurker(kit: Kit): Piece[] {
    const y = -46 - kit.lift * 0.8;
    return [
      tail(kit, -56, y - 4, 1.05, -24),
      leg(kit, 0, y + 10, 13, FAR, -8),
      limb(kit, [30, y + 12, 58, y + 34, 70, y + 26], 7, 6, FAR),
      barrel(kit, -14, y - 4, 50, 27, 4),
      leg(kit, -28, y + 2, 19, false, 14),
      limb(kit, [10, y + 4, 14, y + 28, 34, y + 28], 7, 6),
      head(kit, 48, y - 20, 0.9),
    ];
  },

  creeper(kit: Kit): Piece[] {
    const y = -46 - kit.lift * 0.7;
    const stalk = (x: number, reach: number, far: boolean) =>
      servingAs(
        'leg',
        limb(kit, [x, y + 14, x + reach * 0.8, y - 14, x + reach * 1.1, y + 14, x + reach * 1.1, -4], 8, 4, far),
      );
    return [
      tail(kit, -62, y - 14, 0.85, 16),
      ...row(3, (index) => stalk(-34 + index * 44, -20 + index * 28, FAR)),
      barrel(kit, -26, y - 6, 46, 33, 8),
      ...row(3, (index) => stalk(-46 + index * 24, -34 + index * 17, false)),
      head(kit, 38, y - 8, 0.95),
    ];
  },
};
