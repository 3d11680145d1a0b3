import type { Kit } from '../kit.ts';
import { head } from '../parts/head.ts';
import { FAR, leg, limb, neck, shank } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { barrel, orb, pear } from '../parts/torso.ts';
import { farWing, wing } from '../parts/wings.ts';
import type { Piece } from '../pieces.ts';

export const FLYING = {
  fowl(kit: Kit): Piece[] {
    const y = -54 - kit.lift;
    return [
      farWing(kit, 36, y - 16, 0.95, -6),
      wing(kit, -28, y - 18, 1, -6),
      tail(kit, -34, y + 24, 0.85, -16),
      shank(kit, 18, y + 30, FAR),
      shank(kit, -12, y + 30),
      pear(kit, 0, y, 46, 44),
      head(kit, 8, y - 56),
    ];
  },

  puffball(kit: Kit): Piece[] {
    const y = -80 - kit.lift;
    return [
      farWing(kit, 46, y + 8, 0.95, 8),
      wing(kit, -48, y + 4, 1, 12),
      tail(kit, -40, y + 52, 0.6, -36),
      shank(kit, 18, y + 56, FAR),
      shank(kit, -16, y + 56),
      orb(kit, 0, y, 1.15),
    ];
  },

  griffin(kit: Kit): Piece[] {
    const y = -44 - kit.lift;
    return [
      { ...wing(kit, 6, y - 30, 0.95, 52), far: true },
      wing(kit, -10, y - 22, 1.15, 16),
      tail(kit, -50, y + 2, 0.8, -22),
      leg(kit, -18, y + 8, 12, FAR, 4),
      leg(kit, 36, y + 8, 10, FAR),
      barrel(kit, -6, y, 48, 29, -6),
      leg(kit, -33, y + 8, 15, false, 6),
      leg(kit, 16, y + 10, 11),
      head(kit, 42, y - 44, 0.95),
    ];
  },

  strider(kit: Kit): Piece[] {
    const y = -58 - kit.lift;
    return [
      { ...wing(kit, 2, y - 24, 0.95, 44), far: true },
      wing(kit, -12, y - 20, 1.15, 10),
      tail(kit, -44, y + 4, 0.9, -26),
      shank(kit, 12, y + 20, FAR),
      shank(kit, -14, y + 20),
      barrel(kit, -6, y, 44, 29, -10),
      neck(kit, [16, y - 2, 44, y - 22, 28, y - 44, 38, y - 72], 21, 9),
      head(kit, 44, y - 80, 0.82),
    ];
  },

  sprite(kit: Kit): Piece[] {
    const y = -42 - kit.lift;
    return [
      farWing(kit, 22, y - 12, 1.2, -8),
      wing(kit, -16, y - 12, 1.2, -8),
      tail(kit, -20, y + 18, 0.7, -36),
      leg(kit, 18, y + 14, 9, FAR),
      limb(kit, [18, y - 14, 38, y - 8, 44, y - 22], 8, 7, FAR),
      pear(kit, 0, y, 33, 30),
      leg(kit, -12, y + 18, 10),
      limb(kit, [-12, y - 14, -14, y + 4, 2, y + 2], 7, 7),
      head(kit, 4, y - 56, 1.05),
    ];
  },
};
