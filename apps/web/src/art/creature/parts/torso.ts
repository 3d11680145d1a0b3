// Bodies: round, long, or all head. Each wears the creature's markings, fur and armour along its spine.
import { darker, lighter } from '../../colour.ts';
import { around, oval, puff, star } from '../../paths.ts';
import { at, flat, line, shaded, times } from '../../svg.ts';
import { beside, type Curve, pointOn, taper, widthAt } from '../curve.ts';
import { type Kit, markColour } from '../kit.ts';
import { type Piece, trunk } from '../pieces.ts';
import { armour, type Spine } from './armour.ts';
import { furryOutline, furryStrokes, ridge } from './fur.ts';
import { head } from './head.ts';

const MARKS: Record<Kit['marking'], (kit: Kit, index: number) => string> = {
  plain: () => '',
  striped: (kit, index) =>
    flat(`M-6-20V-6Q-7 14 1 ${(kit.chosen.marking ? 40 : 26) + (index % 2) * 9}Q5 12 6-6V-20Z`, markColour(kit)),
  spotted: (kit, index) => flat(oval(0, 10 + (index % 2) * 16, 6.5 - (index % 2), 5.5), markColour(kit, kit.accent)),
  saddled: (kit) => flat(oval(0, 2, 17, 24), markColour(kit, darker(kit.coat, 0.28))),
  dappled: (kit, index) =>
    flat(oval(0, 10 + (index % 2) * 7, 3.6) + oval(4, 24 + (index % 2) * 8, 2.6), markColour(kit, kit.belly)),
  starry: (kit, index) =>
    flat(star(0, 12 + (index % 2) * 16, 4, 8 - (index % 2) * 2, 2.6), markColour(kit, lighter(kit.accent, 0.5))),
  scaly: (kit, index) =>
    line(
      `M-7 6q7 11 14 0M-1 18q7 11 14 0${index % 2 ? 'M-7 30q7 11 14 0' : ''}`,
      2.6,
      markColour(kit, darker(kit.coat, 0.45)),
    ),
  patched: (kit, index) => (index % 2 ? flat(puff(0, index === 3 ? 26 : 8, 13, 14, 5, 1.5), markColour(kit)) : ''),
};

export function markings(kit: Kit, spine: Spine, scale: number, count = 7): string {
  return times(count, (index) => {
    const [x, y, turn] = spine((index * 1.2) / (count - 1) - 0.15);
    return at(x, y, MARKS[kit.marking](kit, index), scale, turn);
  });
}

const arc =
  (x: number, y: number, rx: number, ry: number, from: number, to: number): Spine =>
  (t) => [...around(from + (to - from) * t, rx, ry, x, y), from + (to - from) * t + 90];

/** A body on all fours. */
export function barrel(kit: Kit, x: number, y: number, rx: number, height: number, turn = 0): Piece {
  const ry = height * (0.96 + kit.plumpness * 0.07 + kit.age * 0.16);
  const spine = arc(0, 0, rx, ry, 190, 285);
  const paint =
    flat(oval(rx * 0.85, ry * 0.55, rx * 0.5, ry * 0.8), kit.belly) +
    markings(kit, kit.chosen.marking ? arc(0, 0, rx, ry, 215, 305) : spine, ry / 36) +
    furryStrokes(kit, rx, ry);
  const hide = shaded(furryOutline(kit, 0, 0, rx, ry) ?? oval(0, 0, rx, ry), kit.coat, 8, paint);
  const drawing = ridge(kit, spine, 'back') + hide + armour(kit, spine, Math.max(1, rx / 58));
  return trunk({ x, y, rx, ry, upright: false }, at(x, y, drawing, 1, turn));
}

/** An upright body, wider at the seat. */
export function pear(kit: Kit, x: number, y: number, width: number, ry: number, turn = 0): Piece {
  const rx = width * (0.96 + kit.plumpness * 0.08 + kit.age * 0.16);
  const d = `M0 ${-ry}C${rx * 0.7} ${-ry} ${rx} ${-ry * 0.3} ${rx} ${ry * 0.25}C${rx} ${ry * 1.25} ${-rx} ${ry * 1.25} ${-rx} ${ry * 0.25}C${-rx} ${-ry * 0.3} ${-rx * 0.7} ${-ry} 0 ${-ry}Z`;
  const spine = arc(0, ry * 0.08, rx, ry, 148, 232);
  const tummy = flat(oval(rx * 0.26, ry * 0.25, rx * 0.6, ry * 0.72), kit.belly);
  const down = at(rx * 0.3, ry * 0.25, line('M-14 0q4 6 8 0M2 0q4 6 8 0M-6 11q4 6 8 0', 2, darker(kit.belly, 0.25)));
  const paint = markings(kit, spine, rx / 50) + tummy + furryStrokes(kit, rx, ry) + down;
  const hide = shaded(furryOutline(kit, 0, 0, rx * 0.96, ry * 0.9) ?? d, kit.coat, 8, paint);
  const drawing = ridge(kit, spine, 'back') + hide + armour(kit, spine, Math.max(0.85, rx / 60));
  return trunk({ x, y, rx, ry, upright: true }, at(x, y, drawing, 1, turn));
}

/** A long body that follows a curve from tail to neck. Its back is the stretch between `from` and `to`. */
export function coil(kit: Kit, curve: Curve, widths: number[], from = 0.15, to = 0.8): Piece {
  const spine: Spine = (t) => {
    const along = from + (to - from) * t;
    return beside(curve, along, widthAt(widths, along));
  };
  const underside = times(25, (step) => {
    const width = widthAt(widths, step / 24);
    const [x, y] = beside(curve, step / 24, -width * 0.9);
    return flat(oval(x, y, width * 0.55), kit.belly);
  });
  const hide = shaded(`${taper(curve, ...widths)}Z`, kit.coat, 6, underside + markings(kit, spine, 0.75));
  const [x, y] = pointOn(curve, 0.5);
  const girth = { x, y, rx: 30, ry: widthAt(widths, 0.5), upright: false };
  return trunk(girth, ridge(kit, spine, 'coil') + hide + armour(kit, spine, 0.9));
}

const BALL = 'M0-41C32-41 52-16 52 14 52 44 28 58-2 58-34 58-58 44-58 14-58-16-34-41 0-41Z';

/** A creature that is all head. A ball's underside is 58 × `scale` below (x, y). */
export function orb(kit: Kit, x: number, y: number, scale: number, outline = BALL): Piece {
  const spine = arc(-3, 11, 55, 49, 128, 212);
  const paint = markings(kit, spine, 0.6) + flat(oval(12, 58, 36, 24), kit.belly);
  const fur = furryOutline(kit, -3, 6, 55, 47);
  const d = outline === BALL ? (fur ?? BALL) : outline;
  const drawing =
    (fur && outline !== BALL ? at(x, y, shaded(fur, kit.coat), scale) : '') +
    head(kit, x, y, scale, { d, paint }).drawing +
    at(x, y, armour(kit, spine, 0.72), scale);
  return trunk({ x, y: y + 14 * scale, rx: 56 * scale, ry: 48 * scale, upright: true }, drawing);
}
