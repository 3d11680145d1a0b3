// Legs and arms. A far limb is darker, and a near one is open at the top so that it melts into the body.
import { darker } from '../../colour.ts';
import { oval } from '../../paths.ts';
import { at, flat, line, pen, shaded, shape, times, tube } from '../../svg.ts';
import { isShared } from '../bodies.ts';
import { beside, type Curve, pointOn, taper, widthAt } from '../curve.ts';
import { fitted, IVORY, type Kit } from '../kit.ts';
import { type Piece, piece } from '../pieces.ts';
import { armourColour, type Spine } from './armour.ts';
import { ridge } from './fur.ts';
import { markings } from './torso.ts';

export const FAR = true;

/** How far up a waving hand is, as an offset in y. Nobody waves after fainting. */
export const raised = (kit: Kit, height: number): number => (kit.mood === 'fainted' ? 8 : -height);

const skin = (kit: Kit, far: boolean): string => (far ? darker(kit.coat) : kit.coat);

function guard(kit: Kit, x: number, y: number, half: number, far: boolean): string {
  if (kit.stats.defending < 9 || far) return '';
  return at(x, y, pen(3, shaded(`M${-half} -6Q0-11 ${half} -6V3Q0 12 ${-half} 3Z`, armourColour(kit), 3)));
}

const claw = (far: boolean): string => shaded('M4-8C20-12 36-6 40 7Q22 9 4 7Z', far ? darker(IVORY, 0.12) : IVORY, 3);

/** A digger's own bodies have spades for hands. On a shared one, the feet must show it. */
const hasClawedFeet = (kit: Kit): boolean => kit.type === 'digging' && isShared(kit.build);

function toes(kit: Kit, x: number, half: number, far: boolean): string {
  if (hasClawedFeet(kit))
    return times(3, (toe) => fitted(x + half - 2 - toe * 7, -11 + toe * 2.5, pen(4, claw(far)), 0.72, toe * 6 - 10));
  if (kit.type === 'amphibious') {
    return at(
      x,
      0,
      pen(3.2, shape('M-9-1Q-8-12 2-12L24-9Q19-6 25-1 17-2 14 3 8-1 1 3Z', far ? darker(kit.accent) : kit.accent)),
    );
  }
  if (kit.build === 'steed')
    return pen(
      3.4,
      shape(`M${x - half} -13H${x + half + 3}L${x + half + 8} 0H${x - half - 1}Z`, far ? '#4d3d3a' : '#6b554c'),
    );
  if (kit.type !== 'lumbering') return line(`M${x + half * 0.2} -1v-5M${x + half * 0.2 + 6} -1v-5`, 2.2);
  return pen(
    2.2,
    times(3, (toe) => shape(`M${x + half * (toe * 0.52 - 0.5)} -1c0-11 ${half * 0.5} -11 ${half * 0.5} 0Z`, IVORY)),
  );
}

/** A leg from a hip at (x, top) to the ground. `bend` swings the ankle back, as a hind leg's does. */
export function leg(kit: Kit, x: number, top: number, half: number, far = false, bend = 0): Piece {
  const ankle = kit.type === 'lumbering' ? half * 0.85 : Math.max(7, half * 0.55);
  const foot = x - bend;
  const d = `M${x - half} ${top}C${x - half - 3} ${top * 0.6} ${foot - ankle} ${top * 0.5} ${foot - ankle} -7Q${foot - ankle} 0 ${foot - ankle + 6} 0H${foot + ankle + 2}c7 0 7-13-2-15C${foot + ankle} ${top * 0.5} ${x + half + bend * 0.6} ${top * 0.55} ${x + half} ${top}`;
  const sock = kit.socks ? flat(oval(foot, 0, 44, Math.min(24, top * -0.42)), far ? darker(kit.belly) : kit.belly) : '';
  const hip = far ? '' : flat(oval(x, top, half - 2, Math.min(half, -top * 0.45)), kit.coat);
  const drawing =
    shaded(d, skin(kit, far), 4, sock) +
    hip +
    toes(kit, foot, ankle, far) +
    guard(kit, foot, Math.max(-24, top * 0.55), ankle + 4, far);
  return piece('leg', [x, top], drawing, far);
}

/** A thin leg with a backward knee. */
export function shank(kit: Kit, x: number, top: number, far = false): Piece {
  const colour = far ? '#c98c3a' : '#f2b04a';
  const foot = isShared(kit.build) && (kit.type === 'amphibious' || kit.type === 'digging') ? toes(kit, x, 6, far) : '';
  const drawing =
    tube(
      `M${x} ${top}L${x - 6} ${top * 0.45} ${x} -5M${x - 9} -3L${x} -6 ${x + 16} -4M${x} -6l9 4`,
      kit.type === 'lumbering' ? 9 : 5,
      colour,
    ) +
    foot +
    guard(kit, x - 4, top * 0.36, 8, far);
  return piece('leg', [x, top], drawing, far);
}

export function limb(kit: Kit, curve: Curve, root: number, tip: number, far = false): Piece {
  const [x, y] = beside(curve, 1);
  const sock = kit.socks ? flat(oval(x, y, tip * 1.7), far ? darker(kit.belly) : kit.belly) : '';
  const shoulder = flat(oval(...pointOn(curve, 0), root - 2), skin(kit, far));
  return piece('arm', pointOn(curve, 0), shaded(taper(curve, root, tip), skin(kit, far), 4, sock) + shoulder, far);
}

/** It wears the creature's markings, and its mane. */
export function neck(kit: Kit, curve: Curve, root: number, tip: number): Piece {
  const nape: Spine = (t) => beside(curve, 0.3 + t * 0.6, widthAt([root, tip], 0.3 + t * 0.6));
  const hide = shaded(taper(curve, root, tip), kit.coat, 4, markings(kit, nape, 0.7, 4));
  const shoulder = flat(oval(...pointOn(curve, 0), root - 2), kit.coat);
  return piece('body', pointOn(curve, 0), ridge(kit, nape, 'neck') + hide + shoulder);
}

/** The arm of a shared body, which is a spade on a digger. */
export const arm = (kit: Kit, curve: Curve, root: number, tip: number, far = false): Piece =>
  kit.type === 'digging' ? clawed(kit, curve, 0.85, far) : limb(kit, curve, root, tip, far);

/** An arm that ends in a digger's spade of a hand. */
export function clawed(kit: Kit, curve: Curve, size: number, far = false): Piece {
  const [x, y, heading] = beside(curve, 1);
  const claws = times(3, (index) => at(0, 8 - index * 8, claw(far), 1, 12 - index * 15));
  const forearm = shaded(taper(curve, 10, 11, 17 * size), skin(kit, far), 4);
  return piece('arm', pointOn(curve, 0), fitted(x, y, pen(3 / size, claws), size, heading) + forearm, far);
}
