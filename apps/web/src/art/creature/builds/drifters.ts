// Shared bodies that are all head, with no legs to stand on.
import type { Kit } from '../kit.ts';
import { arm, FAR, limb } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { orb } from '../parts/torso.ts';
import { fin } from '../parts/wings.ts';
import { type Piece, row, servingAs } from '../pieces.ts';
import { stance } from './stance.ts';

/** Half the width of the body. A stealthy one spreads low, and does not thin. */
const breadth = (kit: Kit): number => (kit.type === 'lumbering' ? 70 : 54);

export const DRIFTERS = {
  blob(kit: Kit): Piece[] {
    const w = breadth(kit);
    const base = 40 + (14 + kit.lift * 0.6) * stance(kit).tall;
    const puddle = `M0-43C34-43 ${w - 4}-16 ${w} ${base - 26}Q${w + 22} ${base - 14} ${w + 12} ${base - 3}Q${w - 10} ${base + 4} 26 ${base - 3}Q0 ${base + 5}-26 ${base - 3}Q${10 - w} ${base + 4} ${-w - 14} ${base - 3}Q${-w - 24} ${base - 14} ${-w} ${base - 26}C${4 - w}-16-34-43 0-43Z`;
    return [tail(kit, -w - 4, -24, 0.8, -10), orb(kit, 0, -base * 1.15, 1.15, puddle)];
  },

  ghost(kit: Kit): Piece[] {
    const w = breadth(kit) - 4;
    const y = -100 - (10 + kit.lift) * stance(kit).tall;
    const step = (w + 4) / 2;
    const sheet = `M0-43C34-43 ${w}-20 ${w} 10Q${w} 50 ${w - 6} 78${`q${-step * 0.4} 10 ${-step * 0.6} -12q${-step * 0.2} 20 ${-step * 0.4} 12`.repeat(3)}Q${-w} 90 ${-w - 24} 74Q${-w} 56 ${-w} 10C${-w}-20-34-43 0-43Z`;
    return [
      tail(kit, -w, y + 62, 0.75, -20),
      arm(kit, [w - 8, y + 34, w + 20, y + 34, w + 26, y + 14], 12, 7, FAR),
      arm(kit, [8 - w, y + 34, -w - 20, y + 34, -w - 26, y + 14], 12, 7),
      orb(kit, 0, y, 1.1, sheet),
    ];
  },

  fish(kit: Kit): Piece[] {
    const { bulk, tall } = stance(kit);
    const keel = 44 * Math.max(0.92, bulk * 0.95);
    const y = -keel * 1.1 - (16 + kit.lift) * tall;
    const hull = `M4-41C36-41 58-16 58 6 58 30 34 ${keel} 0 ${keel}-40 ${keel}-66 26-88 12V-2C-64-20-36-41 4-41Z`;
    return [
      tail(kit, -66, y + 10, 1, -38),
      fin(kit, -6, y - 36, 1, -16),
      fin(kit, 50, y + keel - 8, 0.55, 150),
      orb(kit, 24, y, 1.1, hull),
      fin(kit, -12, y + 28, 0.65, -118),
    ];
  },

  squid(kit: Kit): Piece[] {
    const { bulk, tall } = stance(kit);
    const w = breadth(kit);
    const y = -50 - (44 + kit.lift) * tall;
    const tentacle = (x: number, out: number, far: boolean) =>
      servingAs(
        'arm',
        limb(kit, [x, y + 30, x, -6, x + out, 10, x + out * 1.5, -14, x + out * 1.1, -30], 13 * bulk, 4, far),
      );
    const dome = `M0-50C36-50 ${w}-22 ${w} 6 ${w} 34 30 46 0 46-30 46 ${-w} 34 ${-w} 6 ${-w}-22-36-50 0-50Z`;
    return [
      tail(kit, -w + 6, y + 24, 0.7, -14),
      ...row(2, (side) => tentacle(side ? 38 : -38, side ? 42 : -42, FAR)),
      ...row(4, (index) => tentacle([-28, 28, -9, 11][index] ?? 0, [-28, 28, -13, 13][index] ?? 0, false)),
      orb(kit, 0, y, 1.08, dome),
      ...(kit.type === 'digging' ? [arm(kit, [-w + 6, y + 26, -w, y + 46, -w + 22, y + 52], 9, 9)] : []),
    ];
  },
};
