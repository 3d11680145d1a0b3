// Shared bodies that stand on two legs or four.
import { oval } from '../../paths.ts';
import { at, shaded } from '../../svg.ts';
import type { Kit } from '../kit.ts';
import { head } from '../parts/head.ts';
import { arm, FAR, leg, limb, neck, raised, shank } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { barrel, pear } from '../parts/torso.ts';
import { type Piece, piece } from '../pieces.ts';
import { stance } from './stance.ts';

export const WALKERS = {
  hound(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const y = -(34 + kit.lift * 0.8) * tall - 24 * bulk;
    return [
      tail(kit, -58, y - 8, 0.95, -4),
      leg(kit, -26, y + 6, 12 * bulk, FAR, 5),
      leg(kit, 36, y + 6, 10 * bulk, FAR),
      barrel(kit, -12, y, 54, 27 * bulk, stoop * 0.7 - 6),
      leg(kit, -45, y + 3, 16 * bulk, false, 8),
      leg(kit, 16, y + 10, 11 * bulk),
      head(kit, 46 + stoop * 0.5, y - 38 + stoop * 1.5, 0.92),
    ];
  },

  steed(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const stout = Math.sqrt(bulk);
    const y = -(56 + kit.lift * 0.7) * Math.sqrt(tall) - 24 * bulk;
    const [x, top] = [50 + stoop * 1.8, y - 70 + stoop * 1.9];
    return [
      tail(kit, -64, y - 8, 0.95, -10),
      leg(kit, -28, y + 8, 12 * stout, FAR, 4),
      leg(kit, 36, y + 6, 9 * stout, FAR),
      barrel(kit, -12, y, 58, 29 * bulk),
      neck(kit, [20, y + 2, 34 + stoop * 0.6, y - 24, x - 6, top + 4], 23 * bulk, 16 * bulk),
      leg(kit, -49, y + 4, 16 * stout, false, 7),
      leg(kit, 16, y + 12, 10 * stout),
      head(kit, x, top, 0.72),
    ];
  },

  beast(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const stout = Math.sqrt(bulk);
    const y = -(22 + kit.lift * 0.7) * tall - 42 * stout;
    return [
      tail(kit, -74, y - 2, 0.75, -8),
      leg(kit, -28, y + 20, 15 * stout, FAR),
      leg(kit, 38, y + 20, 15 * stout, FAR),
      barrel(kit, -12, y, 68, 43 * stout, stoop * 0.4 - 4),
      leg(kit, -52, y + 16, 19 * stout, false, 2),
      leg(kit, 10, y + 20, 18 * stout),
      head(kit, 54, y - 22 + stoop),
    ];
  },

  sitter(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const ry = (44 + kit.lift * 0.45) * (0.5 + tall / 2);
    const x = -26 * bulk;
    const haunch = at(x, -24, shaded(oval(0, 0, 26, 23), kit.coat, 6)) + shaded(oval(x + 8, -7, 21, 8), kit.coat, 3);
    return [
      tail(kit, x - 20, -18, 1.05, -12),
      leg(kit, 28 * bulk, -ry, 9 * bulk, FAR),
      pear(kit, -4, -ry - 3, 38 * bulk, ry, 8 + stoop),
      piece('leg', [x, -30], haunch),
      leg(kit, 10 * bulk, -ry, 10 * bulk),
      head(kit, 14 + stoop * 1.3, -ry * 2 - 18 + stoop, 0.96),
    ];
  },

  bird(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const rx = 47 * bulk;
    const y = -(14 + kit.lift * 0.7) * tall - 48;
    const flipper = (x: number, out: number, far: boolean) =>
      kit.wings === 'none' ? [arm(kit, [x, y - 22, x + out, y - 6, x + out * 1.2, y + 22], 12, 4, far)] : [];
    return [
      tail(kit, -rx * 0.7, y + 30, 0.8, -26 + stoop),
      ...flipper(rx * 0.7, 20, FAR),
      shank(kit, 20, y + 38, FAR),
      shank(kit, -14, y + 38),
      pear(kit, 0, y, rx, 50, stoop * 1.6),
      ...flipper(-rx * 0.6, -20, false),
      head(kit, 6 + stoop * 1.7, y - 54 + stoop, 1.04),
    ];
  },

  biped(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const rx = 33 * bulk;
    const y = -(32 + kit.lift * 0.8) * tall - 36;
    const x = stoop * 0.6;
    return [
      tail(kit, -rx * 0.8, y + 22, 0.9, -18),
      arm(
        kit,
        [x + rx * 0.6, y - 18, x + rx + 26, y - 6, x + rx + 30, y - 8 + raised(kit, 26)],
        9 * bulk,
        10 * bulk,
        FAR,
      ),
      leg(kit, rx * 0.55, y + 22, 12 * bulk, FAR),
      pear(kit, 0, y, rx, 40, stoop),
      leg(kit, -rx * 0.4, y + 24, 13 * bulk),
      arm(kit, [x - rx * 0.55, y - 20, x - rx - 26, y - 6, x - rx - 12, y + 16], 9 * bulk, 10 * bulk),
      head(kit, 6 + stoop * 1.4, y - 64 + stoop, 0.9),
    ];
  },

  raptor(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const y = -(38 + kit.lift * 0.8) * tall - 30 * bulk;
    const [x, top] = [40 + stoop * 1.4, y - 62 + stoop * 2];
    return [
      tail(kit, -44, y + 14, 1.25, -18),
      leg(kit, 8, y + 16, 15 * bulk, FAR, 2),
      arm(kit, [26, y - 12, 48, y + 4, 58, y - 6], 7, 6, FAR),
      barrel(kit, -8, y, 48, 32 * bulk, stoop - 30),
      neck(kit, [10, y - 8, 26 + stoop * 0.6, y - 28 + stoop, x - 8, top + 8], 22 * bulk, 16 * bulk),
      leg(kit, -20, y + 10, 22 * bulk, false, 8),
      arm(kit, [12, y - 10, 22, y + 12, 38, y + 6], 7, 6),
      head(kit, x, top, 0.9),
    ];
  },

  lizard(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const y = -(14 + kit.lift * 0.5) * tall - 20 * bulk;
    const splayed = (x: number, far: boolean): Piece =>
      kit.type === 'plain' || kit.type === 'stealthy' || kit.type === 'flying'
        ? { ...limb(kit, [x, y + 4, x - 22, y + 8, x - 12, -8, x + 8, -7], 11, 7, far), kind: 'leg' }
        : leg(kit, x, y + 4, 11 * bulk, far, 4);
    return [
      tail(kit, -64, y + 2, 1.1, -10),
      splayed(-18, FAR),
      splayed(52, FAR),
      barrel(kit, -8, y, 62, 21 * bulk, -3),
      splayed(-40, false),
      splayed(22, false),
      head(kit, 62, y - 24 + stoop * 0.6, 0.86),
    ];
  },
};
