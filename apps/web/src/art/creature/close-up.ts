// A picture of part of a creature, or of all of it, that fills its frame.
import { group, svg } from '../svg.ts';
import { boundsOf, NO_BOUNDS } from './bounds.ts';
import type { Rig } from './index.ts';
import { OUTLINE } from './kit.ts';
import type { PieceKind } from './pieces.ts';

/** A creature that is all head has no layer for one, and is shown whole. A `standing` one is at the foot of the frame. */
export function closeUp({ layers }: Rig, kind?: PieceKind, place: 'centred' | 'standing' = 'centred'): string {
  const wanted = layers.filter((layer) => layer.kind === kind && !layer.far);
  const drawing = (wanted.length > 0 ? wanted : layers).map((layer) => layer.drawing).join('');
  const { left, right, top, bottom } = boundsOf(drawing, NO_BOUNDS);
  const side = Math.max(right - left, bottom - top) + 4;
  const y = place === 'standing' ? side - 2 - bottom : (side - top - bottom) / 2;
  const moved = `transform="translate(${(side - left - right) / 2} ${y})"`;
  return svg(Math.ceil(side), Math.ceil(side), OUTLINE, group(moved, drawing));
}
