// A build's pieces, with whatever its plan and its chosen wings add to them.
import { at } from '../../svg.ts';
import { type Body, isShared } from '../bodies.ts';
import type { Kit } from '../kit.ts';
import { clawed, FAR, raised } from '../parts/limbs.ts';
import { farWing, fin, wing } from '../parts/wings.ts';
import { type Girth, type Piece, piece } from '../pieces.ts';
import { AMPHIBIOUS } from './amphibious.ts';
import { CRAWLERS } from './crawlers.ts';
import { DIGGING, MOUND } from './digging.ts';
import { DRIFTERS } from './drifters.ts';
import { FLYING } from './flying.ts';
import { LUMBERING } from './lumbering.ts';
import { STEALTHY } from './stealthy.ts';
import { WALKERS } from './walkers.ts';

const BUILDS: Record<Body, (kit: Kit) => Piece[]> = {
  ...FLYING,
  ...STEALTHY,
  ...LUMBERING,
  ...AMPHIBIOUS,
  ...DIGGING,
  ...WALKERS,
  ...CRAWLERS,
  ...DRIFTERS,
};

/** Wings that cannot lift their owner are smaller, so that a flier is still known at a glance. */
function wings(kit: Kit, { x, y, rx, ry, upright }: Girth): Piece[] {
  const size = kit.type === 'flying' || kit.type === 'plain' ? 1.25 : 0.85;
  if (upright)
    return [
      farWing(kit, x + rx * 0.8, y - ry * 0.25, size * 0.92, -4),
      wing(kit, x - rx * 0.7, y - ry * 0.25, size * 0.92, -4),
    ];
  return [{ ...wing(kit, x + 8, y - ry * 0.85, size * 0.85, 48), far: true }, wing(kit, x - 4, y - ry * 0.7, size, 12)];
}

const backFin = (kit: Kit, { x, y, rx, ry, upright }: Girth): Piece =>
  upright ? fin(kit, x - rx * 0.85, y + ry * 0.1, 1.05, -68) : fin(kit, x - rx * 0.4, y - ry * 0.9, 1.1, -14);

export function piecesOf(kit: Kit): Piece[] {
  const pieces = BUILDS[kit.build](kit).filter(({ drawing }) => drawing);
  const has = (...kinds: Piece['kind'][]) => pieces.some(({ kind }) => kinds.includes(kind));
  const girth = pieces.find((part) => part.girth)?.girth;
  if (!girth) return pieces;
  const { x, y, rx, ry } = girth;
  const plan = isShared(kit.build) ? kit.type : 'plain';
  // Wings would hide the fin on the back, so a winged swimmer has another on its flank, just behind its head.
  const front = has('head') ? pieces.findIndex(({ kind }) => kind === 'head') : pieces.length;
  const handless = plan === 'digging' && !has('leg', 'arm');
  const [left, right, level] = [x - rx * 0.8, x + rx * 0.7, y + ry * 0.35];
  return [
    ...(plan === 'digging' ? [piece('ground', [x, 0], at(x - 14, 0, MOUND, 1.15))] : []),
    ...(kit.wings === 'none' || has('wing') ? [] : wings(kit, girth)),
    ...(plan === 'amphibious' ? [backFin(kit, girth)] : []),
    ...(handless
      ? [clawed(kit, [right, level, right + 30, level, right + 38, level + raised(kit, 18)], 0.9, FAR)]
      : []),
    ...pieces.slice(0, front),
    ...(plan === 'amphibious' && kit.wings !== 'none' ? [fin(kit, x, y + ry * 0.3, 0.66, -112)] : []),
    ...pieces.slice(front),
    ...(handless ? [clawed(kit, [left + 8, level - 6, left + 4, level + 12, left + 22, level + 16], 0.9)] : []),
  ];
}
