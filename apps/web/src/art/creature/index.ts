// A creature's picture, for either game: its build, assembled from parts and framed.
import { star } from '../paths.ts';
import { GOLD, group, pen, shape, svg } from '../svg.ts';
import { boundsOf, type DrawingBounds } from './bounds.ts';
import { AMPHIBIOUS } from './builds/amphibious.ts';
import { DIGGING } from './builds/digging.ts';
import { FLYING } from './builds/flying.ts';
import { LUMBERING } from './builds/lumbering.ts';
import { STEALTHY } from './builds/stealthy.ts';
import type { BodyPlan } from './genes.ts';
import { type Kit, type Mood, OUTLINE } from './kit.ts';

export type { Mood };

const BUILDS: Record<BodyPlan, (kit: Kit) => string> = {
  ...FLYING,
  ...STEALTHY,
  ...LUMBERING,
  ...AMPHIBIOUS,
  ...DIGGING,
};

const SIZE = 256;
const GROUND = 236;
const MARGIN = 5;

const roomFor = ({ left, right, top, bottom }: DrawingBounds): number =>
  Math.min((SIZE - MARGIN * 2) / (right - left), (GROUND - MARGIN) / -top, (SIZE - MARGIN * 2) / (bottom - top));

/** Draws a kit at `size` times the scale at which `model` would fill the frame. */
export function framed(kit: Kit, model: Kit, size: number): string {
  const { mood } = kit;
  const draw = BUILDS[kit.build];
  const drawing = draw(kit);
  const bounds = boundsOf(drawing);
  const typical = boundsOf(draw(model));

  const scale = Math.min(roomFor(typical) * size, roomFor(bounds) * (0.62 + size * 0.35));
  const centred = (SIZE - (typical.left + typical.right) * scale) / 2;
  const x = Math.min(Math.max(centred, MARGIN - bounds.left * scale), SIZE - MARGIN - bounds.right * scale);
  const height = mood === 'fainted' ? scale * 0.84 : scale;
  const y = Math.min(GROUND, SIZE - MARGIN - bounds.bottom * height);

  const creatureArt = group(`transform="translate(${x} ${y}) scale(${scale} ${height})"`, drawing);
  return svg(SIZE, SIZE, OUTLINE, creatureArt, mood === 'fainted' ? dizzyStars(y + bounds.top * height) : '');
}

function dizzyStars(top: number): string {
  const y = Math.max(30, top);
  return pen(2.5, shape(star(140, y - 6, 5, 9, 4.5) + star(170, y - 14, 5, 12, 6) + star(198, y, 5, 8, 4), GOLD));
}
