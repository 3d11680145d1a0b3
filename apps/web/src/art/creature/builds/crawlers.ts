// Shared bodies that coil, scuttle or carry a shell.
import { darker } from '../../colour.ts';
import { around, oval } from '../../paths.ts';
import { at, line, shaded } from '../../svg.ts';
import { IVORY, type Kit } from '../kit.ts';
import { armour } from '../parts/armour.ts';
import { head } from '../parts/head.ts';
import { arm, FAR, leg, limb, neck, raised } from '../parts/limbs.ts';
import { tail } from '../parts/tails.ts';
import { barrel, coil, orb } from '../parts/torso.ts';
import { type Piece, piece, row, servingAs, trunk } from '../pieces.ts';
import { shell } from './lumbering.ts';
import { stance } from './stance.ts';

/** A jointed leg from (x, y) that arches `rise` above it, and meets the ground `reach` away. */
const stalk = (kit: Kit, x: number, y: number, reach: number, rise: number, far = false): Piece =>
  servingAs(
    'leg',
    limb(
      kit,
      [x, y, x + reach * 0.7, y - rise, x + reach * 1.1, y - rise * 0.4, x + reach, -4],
      6 * stance(kit).bulk,
      3.5,
      far,
    ),
  );

/** Only a digger among the many-legged has hands. */
const spade = (kit: Kit, x: number, y: number): Piece[] =>
  kit.type === 'digging' ? [arm(kit, [x, y, x + 6, y + 22, x + 28, y + 20], 8, 8)] : [];

function pincer(kit: Kit, x: number, y: number, side: number): Piece {
  const far = side > 0;
  const [endX, endY] = [x + side * 34, y + raised(kit, 26)];
  const reach = limb(kit, [x, y, x + side * 32, y + 4, endX, endY], 8, 7, far);
  const claw = shaded(
    'M0 6C-30 2-26-34-8-44-8-30-4-22 1-18 6-24 8-32 8-40 28-26 24 4 0 6Z',
    kit.type === 'digging' ? IVORY : kit.coat,
    5,
  );
  return { ...reach, drawing: reach.drawing + at(endX, endY, claw, 1, side * 10) };
}

export const CRAWLERS = {
  snake(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const ry = 18 * Math.sqrt(bulk);
    const [x, y] = [24 + stoop * 2, -ry * 2.4 - (76 + kit.lift) * tall];
    const upright = coil(kit, [-14, -ry * 2.2, 76, -ry * 3, -44, y + 34, x, y], [ry, ry, ry * 0.9], 0.4, 0.85);
    const loop = (level: number, rx: number) =>
      barrel({ ...kit, stats: { ...kit.stats, defending: 0 } }, 0, level, rx, ry);
    return [
      tail(kit, -56, -ry, 0.75, -4),
      { ...upright, girth: { x: 8, y: y + 44, rx: ry, ry: 24, upright: true } },
      loop(-ry * 2.4, 46),
      loop(-ry, 64),
      head(kit, x + 6, y - 10, 0.88),
    ];
  },

  bug(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const y = -(26 + kit.lift * 0.7) * tall - 28 * bulk;
    return [
      tail(kit, -82, y + 2, 0.75, -8),
      ...row(3, (index) => stalk(kit, -14 + index * 22, y + 16, -14 + index * 24, 6, FAR)),
      barrel(kit, -42, y - 2, 46, 33 * bulk, -10),
      piece('body', [4, y], shaded(oval(4, y + 2, 24, 23 * bulk), darker(kit.coat, 0.15), 5)),
      ...row(3, (index) => stalk(kit, -16 + index * 14, y + 18, -36 + index * 24, 4)),
      head(kit, 48, y - 20 + stoop, 0.88),
      ...spade(kit, 22, y + 16),
    ];
  },

  spider(kit: Kit): Piece[] {
    const { bulk, tall } = stance(kit);
    const y = -(30 + kit.lift * 0.7) * tall - 30;
    return [
      tail(kit, -66, y - 34, 0.7, 6),
      ...row(4, (index) => stalk(kit, 26, y + 14, 34 + index * 19, 8 + index * 24, FAR)),
      barrel(kit, -26, y - 28, 48, 40 * Math.sqrt(bulk), 16),
      ...row(4, (index) => stalk(kit, -4, y + 14, -98 + index * 24, 76 - index * 24)),
      head(kit, 20, y, 0.9),
      ...spade(kit, -8, y + 24),
    ];
  },

  crab(kit: Kit): Piece[] {
    const { bulk, tall } = stance(kit);
    const rx = 62 * Math.sqrt(bulk);
    const y = -(16 + kit.lift * 0.6) * tall - 46;
    const back = `M0-41C40-41 ${rx}-16 ${rx} 12 ${rx} 36 30 46 0 46-30 46 ${-rx} 36 ${-rx} 12 ${-rx}-16-40-41 0-41Z`;
    return [
      tail(kit, -30, y - 20, 1.1, 26),
      ...row(3, (index) => stalk(kit, 34, y + 34, 12 + index * 17, index * 12, FAR)),
      ...row(3, (index) => stalk(kit, -34, y + 34, -12 - index * 17, index * 12)),
      pincer(kit, rx - 10, y + 12, 1),
      pincer(kit, 10 - rx, y + 12, -1),
      orb(kit, 0, y, 1, back),
    ];
  },

  shelled(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const y = -(22 + kit.lift * 0.6) * tall - 16;
    const top = y - (20 + kit.age * 84) * tall;
    return [
      tail(kit, -80, y + 12, 0.6, -20),
      leg(kit, -30, y, 14 * bulk, FAR),
      leg(kit, 42, y, 14 * bulk, FAR),
      leg(kit, -56, y, 16 * bulk),
      leg(kit, 12, y, 16 * bulk),
      neck(kit, [36, y, 78, y - 4, 76 + stoop, top], 18, 15),
      shell(kit, -10, y - 4),
      head(kit, 80 + stoop, top, 0.86),
    ];
  },

  snail(kit: Kit): Piece[] {
    const { bulk, tall, stoop } = stance(kit);
    const r = 50 * Math.sqrt(bulk);
    const [x, y, top] = [-26, -r - 16, -(50 + kit.lift) * tall - 30];
    const whorl = line(
      'M2 2c-10 0-10-16 2-16 20 0 20 32-4 32-34 0-32-52 4-52 24 0 36 22 32 42',
      3.4,
      darker(kit.accent, 0.5),
    );
    const house = shaded(oval(0, 0, r), kit.accent, 9, at(0, 0, whorl, r / 44));
    const plates = armour(kit, (t) => [...around(185 + t * 100, r), 275 + t * 100]);
    const foot = coil(
      { ...kit, stats: { ...kit.stats, defending: 0 } },
      [-92, -6, -20, -24, 74, 10, 48 + stoop, top],
      [5, 18, 26, 20],
    );
    return [
      tail(kit, -84, -10, 0.5, -10),
      { ...foot, girth: { x, y, rx: r, ry: r, upright: false } },
      trunk({ x, y, rx: r, ry: r, upright: false }, at(x, y, house + plates)),
      head(kit, 56 + stoop, top - 14, 0.84),
    ];
  },
};
