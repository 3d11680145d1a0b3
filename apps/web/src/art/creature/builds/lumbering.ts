import { darker } from '../../colour.ts';
import { around, box, oval } from '../../paths.ts';
import { at, flat, line, pen, shaded, shape, tube, WHITE } from '../../svg.ts';
import type { Kit } from '../kit.ts';
import { armour, type Spine } from '../parts/armour.ts';
import { ridge } from '../parts/fur.ts';
import { head } from '../parts/head.ts';
import { FAR, leg, limb, neck, raised } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { barrel, pear } from '../parts/torso.ts';
import { type Piece, piece, trunk } from '../pieces.ts';

const TOADSTOOL = at(
  18,
  -72,
  pen(
    3,
    tube('M0 0v-14', 5, WHITE),
    shape('M-13-12C-12-30 12-30 13-12Z', '#e0584a'),
    flat(oval(3, -19, 2.6) + oval(-5, -17, 1.8), WHITE),
  ),
  1,
  14,
);

export function shell(kit: Kit, x: number, y: number, sprout = ''): Piece {
  const seams = line(
    'M-28-58l-12 26 18 22h36l16-24-12-24ZM-40-32l-34-2M30-34l36-2M-22-10l-8 22M14-10l8 22M-28-58l-8-18M18-58l8-18',
    3,
    darker(kit.accent, 0.45),
  );
  const spine: Spine = (t) => [...around(190 + t * 85, 70, 74, -4, 0), 280 + t * 85];
  const drawing = [
    sprout,
    ridge(kit, spine, 'coil'),
    shaded('M-74 8C-78-104 68-104 66 8Z', kit.accent, 9, seams),
    shaded(box(-80, 2, 150, 17, 8), kit.belly, 4),
    armour(kit, spine, 1.1),
  ];
  return trunk({ x, y: y - 24, rx: 70, ry: 50, upright: false }, at(x, y, drawing.join('')));
}

export const LUMBERING = {
  ox(kit: Kit): Piece[] {
    const y = -70 - kit.lift * 0.8;
    return [
      tail(kit, -78, y + 8, 0.7, -10),
      leg(kit, -28, y + 30, 18, FAR),
      leg(kit, 44, y + 30, 18, FAR),
      barrel(kit, -10, y - 6, 74, 58, -10),
      leg(kit, -52, y + 26, 22),
      leg(kit, 12, y + 28, 22),
      head(kit, 54, y - 12, 1.02),
    ];
  },

  hulk(kit: Kit): Piece[] {
    const y = -80 - kit.lift * 0.8;
    const arm = (x: number, out: number, far: boolean) =>
      piece(
        'arm',
        [x, y - 26],
        limb(kit, [x, y - 26, x + out * 1.6, y + 4, x + out, -28], 19, 21, far).drawing +
          at(
            x + out,
            0,
            shaded(box(-24, -32, 50, 32, 14), far ? darker(kit.belly) : kit.belly, 4) +
              line('M-8-1v-13M3-1v-14M14-1v-13', 2.6),
          ),
        far,
      );
    return [
      tail(kit, -50, y + 44, 0.7, -10),
      arm(48, 24, FAR),
      leg(kit, 24, y + 48, 16, FAR),
      leg(kit, -8, y + 48, 17),
      barrel(kit, -2, y - 6, 66, 64),
      arm(-30, -18, false),
      head(kit, 28, y - 36, 0.92),
    ];
  },

  potbelly(kit: Kit): Piece[] {
    const y = -70 - kit.lift * 0.8;
    return [
      tail(kit, -60, y + 42, 0.8, -10),
      limb(kit, [44, y - 26, 82, y - 22, 88, y - 8 + raised(kit, 40)], 16, 13, FAR),
      leg(kit, 36, y + 40, 21, FAR),
      pear(kit, 0, y, 72, 64),
      leg(kit, -28, y + 40, 23),
      limb(kit, [-34, y - 30, -46, y + 6, -14, y + 10], 15, 13),
      head(kit, 12, y - 66, 0.98),
    ];
  },

  longneck(kit: Kit): Piece[] {
    const y = -58 - kit.lift * 0.8;
    return [
      tail(kit, -76, y + 4, 0.85, -6),
      leg(kit, -28, y + 22, 17, FAR),
      leg(kit, 32, y + 22, 17, FAR),
      barrel(kit, -12, y, 68, 46),
      neck(kit, [20, y + 2, 46, y - 30, 44, y - 88], 33, 16),
      leg(kit, -52, y + 20, 21),
      leg(kit, 6, y + 22, 20),
      head(kit, 50, y - 92, 0.85),
    ];
  },

  tortoise(kit: Kit): Piece[] {
    const y = -42 - kit.lift * 0.8;
    return [
      tail(kit, -80, y + 12, 0.6, -20),
      leg(kit, -30, y, 18, FAR),
      leg(kit, 42, y, 18, FAR),
      leg(kit, -56, y, 21),
      leg(kit, 12, y, 21),
      shell(kit, -10, y - 4, TOADSTOOL),
      head(kit, 62, y - 22, 0.92),
    ];
  },
};
