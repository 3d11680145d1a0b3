// A picture of part of a creature, or of all of it, that fills its frame.
import { group, svg } from '../svg.ts';
import { boundsOf, NO_BOUNDS } from './bounds.ts';
import type { Rig } from './index.ts';
import { OUTLINE } from './kit.ts';
import type { PieceKind } from './pieces.ts';

/** A creature that is all head has no layer for one, and is shown whole. */
export function closeUp({ layers }: Rig, kind?: PieceKind): string {
  const wanted = layers.filter((layer) => layer.kind === kind && !layer.far);
  const drawing = (wanted.length > 0 ? wanted : layers).map((layer) => layer.drawing).join('');
  const { left, right, top, bottom } = boundsOf(drawing, NO_BOUNDS);
  const side = Math.max(right - left, bottom - top) + 4;
  const centred = `transform="translate(${(side - left - right) / 2} ${(side - top - bottom) / 2})"`;
  return svg(Math.ceil(side), Math.ceil(side), OUTLINE, group(centred, drawing));
}
