// A creature's picture, for either game: its build, as layers in one frame.
import { star } from '../paths.ts';
import { type Coordinates, GOLD, group, pen, shape, svg } from '../svg.ts';
import type { Body, Plan } from './bodies.ts';
import { boundsOfAll, type DrawingBounds } from './bounds.ts';
import { piecesOf } from './builds/index.ts';
import { type Kit, type Mood, OUTLINE } from './kit.ts';
import type { Piece, PieceKind } from './pieces.ts';

export type { Mood };

export const SIZE = 256;
export const GROUND = 236;
const MARGIN = 5;

export interface Layer {
  /** Unique in its creature, and the same in every mood: `head`, `leg`, `leg 2`, `far wing`. */
  name: string;
  kind: PieceKind | 'stars';
  far: boolean;
  /** Where it joins the body, in the frame. */
  pivot: Coordinates;
  /** SVG elements, in the frame's coordinates. */
  drawing: string;
}

/** A creature taken apart. It faces right, and stands on `GROUND`. */
export interface Rig {
  plan: Plan;
  body: Body;
  /** In drawing order. */
  layers: Layer[];
}

const roomFor = ({ left, right, top, bottom }: DrawingBounds): number =>
  Math.min((SIZE - MARGIN * 2) / (right - left), (GROUND - MARGIN) / -top, (SIZE - MARGIN * 2) / (bottom - top));

const joined = (parts: { drawing: string }[]): string => parts.map(({ drawing }) => drawing).join('');

function nameOf({ kind, far }: Piece, earlier: Piece[]): string {
  const number = earlier.filter((other) => other.kind === kind && other.far === far).length + 1;
  return `${far ? 'far ' : ''}${kind}${number > 1 ? ` ${number}` : ''}`;
}

/** Frames a kit at `size` times the scale at which `model` would fill the frame. */
export function rigOf(kit: Kit, model: Kit, size: number): Rig {
  const fainted = kit.mood === 'fainted';
  const pieces = piecesOf(kit);
  const bounds = boundsOfAll(pieces.map(({ drawing }) => drawing));
  const typical = boundsOfAll(piecesOf(model).map(({ drawing }) => drawing));

  const scale = Math.min(roomFor(typical) * size, roomFor(bounds) * Math.min(1, size));
  const centred = (SIZE - (typical.left + typical.right) * scale) / 2;
  const x = Math.min(Math.max(centred, MARGIN - bounds.left * scale), SIZE - MARGIN - bounds.right * scale);
  const height = fainted ? scale * 0.84 : scale;
  const y = Math.min(GROUND, SIZE - MARGIN - bounds.bottom * height);

  const layers = pieces.map(
    (part, index): Layer => ({
      name: nameOf(part, pieces.slice(0, index)),
      kind: part.kind,
      far: part.far,
      pivot: [x + part.pivot[0] * scale, y + part.pivot[1] * height],
      drawing: group(`transform="translate(${x} ${y}) scale(${scale} ${height})"`, part.drawing),
    }),
  );
  if (fainted) layers.push(dizzyStars(y + bounds.top * height));
  return { plan: kit.type, body: kit.build, layers };
}

/** A picture of all of a creature's layers, or of some of them, each in its place in the frame. */
export const layersSvg = (layers: Layer[]): string => svg(SIZE, SIZE, OUTLINE, joined(layers));

function dizzyStars(top: number): Layer {
  const y = Math.max(30, top);
  const stars = star(140, y - 6, 5, 9, 4.5) + star(170, y - 14, 5, 12, 6) + star(198, y, 5, 8, 4);
  return { name: 'stars', kind: 'stars', far: false, pivot: [170, y], drawing: pen(2.5, shape(stars, GOLD)) };
}
