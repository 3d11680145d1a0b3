// Bodies: round, long, or all head. Each wears the creature's markings and armour along its spine.
import { darker, lighter } from '../../colour.ts';
import { around, oval, star } from '../../paths.ts';
import { at, flat, line, shaded, times } from '../../svg.ts';
import { beside, type Curve, taper, widthAt } from '../curve.ts';
import type { Kit } from '../kit.ts';
import { armour, type Spine } from './armour.ts';
import { head } from './head.ts';

const MARKS: Record<Kit['marking'], (kit: Kit, odd: number) => string> = {
  plain: () => '',
  striped: (kit, odd) => flat(`M-6-6Q-7 14 1 ${26 + odd * 9}Q5 12 6-6Z`, darker(kit.coat, 0.35)),
  spotted: (kit, odd) => flat(oval(0, 10 + odd * 16, 6.5 - odd, 5.5), kit.accent),
  saddled: (kit) => flat(oval(0, 2, 17, 24), darker(kit.coat, 0.28)),
  dappled: (kit, odd) => flat(oval(0, 10 + odd * 7, 3.6) + oval(4, 24 + odd * 8, 2.6), kit.belly),
  starry: (kit, odd) => flat(star(0, 12 + odd * 16, 4, 8 - odd * 2, 2.6), lighter(kit.accent, 0.5)),
};

function markings(kit: Kit, spine: Spine, scale: number): string {
  return times(7, (index) => {
    const [x, y, turn] = spine(index / 5 - 0.15);
    return at(x, y, MARKS[kit.marking](kit, index % 2), scale, turn);
  });
}

const arc =
  (x: number, y: number, rx: number, ry: number, from: number, to: number): Spine =>
  (t) => [...around(from + (to - from) * t, rx, ry, x, y), from + (to - from) * t + 90];

/** A body on all fours. */
export function barrel(kit: Kit, x: number, y: number, rx: number, height: number, turn = 0): string {
  const ry = height * (1 + kit.plumpness * 0.07);
  const spine = arc(0, 0, rx, ry, 190, 285);
  const paint = flat(oval(rx * 0.85, ry * 0.55, rx * 0.5, ry * 0.8), kit.belly) + markings(kit, spine, ry / 36);
  return at(x, y, shaded(oval(0, 0, rx, ry), kit.coat, 8, paint) + armour(kit, spine, Math.max(1, rx / 58)), 1, turn);
}

/** An upright body, wider at the seat. */
export function pear(kit: Kit, x: number, y: number, width: number, ry: number, turn = 0): string {
  const rx = width * (1 + kit.plumpness * 0.08);
  const d = `M0 ${-ry}C${rx * 0.7} ${-ry} ${rx} ${-ry * 0.3} ${rx} ${ry * 0.25}C${rx} ${ry * 1.25} ${-rx} ${ry * 1.25} ${-rx} ${ry * 0.25}C${-rx} ${-ry * 0.3} ${-rx * 0.7} ${-ry} 0 ${-ry}Z`;
  const spine = arc(0, ry * 0.08, rx, ry, 148, 232);
  const tummy = flat(oval(rx * 0.26, ry * 0.25, rx * 0.6, ry * 0.72), kit.belly);
  const down = at(rx * 0.3, ry * 0.25, line('M-14 0q4 6 8 0M2 0q4 6 8 0M-6 11q4 6 8 0', 2, darker(kit.belly, 0.25)));
  return at(
    x,
    y,
    shaded(d, kit.coat, 8, markings(kit, spine, rx / 50) + tummy + down) + armour(kit, spine, Math.max(0.85, rx / 60)),
    1,
    turn,
  );
}

/** A long body that follows a curve from tail to neck. Its back is the stretch between `from` and `to`. */
export function coil(kit: Kit, curve: Curve, widths: number[], from = 0.15, to = 0.8): string {
  const spine: Spine = (t) => {
    const along = from + (to - from) * t;
    return beside(curve, along, widthAt(widths, along));
  };
  const underside = times(25, (step) => {
    const width = widthAt(widths, step / 24);
    const [x, y] = beside(curve, step / 24, -width * 0.9);
    return flat(oval(x, y, width * 0.55), kit.belly);
  });
  return (
    shaded(`${taper(curve, ...widths)}Z`, kit.coat, 6, underside + markings(kit, spine, 0.75)) + armour(kit, spine, 0.9)
  );
}

/** A creature that is all head. Its underside is 58 × `scale` below (x, y). */
export function orb(kit: Kit, x: number, y: number, scale: number): string {
  const d = 'M0-41C32-41 52-16 52 14 52 44 28 58-2 58-34 58-58 44-58 14-58-16-34-41 0-41Z';
  const spine = arc(-3, 11, 55, 49, 128, 212);
  const paint = markings(kit, spine, 0.6) + flat(oval(12, 58, 36, 24), kit.belly);
  return head(kit, x, y, scale, { d, paint }) + at(x, y, armour(kit, spine, 0.72), scale);
}
