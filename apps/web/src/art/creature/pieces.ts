// What a build is made of: pieces in drawing order, each of which can turn about its pivot.
import type { Coordinates } from '../svg.ts';

export type PieceKind = 'body' | 'head' | 'leg' | 'arm' | 'wing' | 'tail' | 'fin' | 'ground';

/** The ellipse that a trunk roughly fills, by which wings, fins and claws find their places on any body. */
export interface Girth {
  x: number;
  y: number;
  rx: number;
  ry: number;
  /** Seen from the front, with a wing to each side. */
  upright: boolean;
}

export interface Piece {
  kind: PieceKind;
  /** On the side away from the viewer. */
  far: boolean;
  pivot: Coordinates;
  drawing: string;
  girth?: Girth;
}

export const piece = (kind: PieceKind, pivot: Coordinates, drawing: string, far = false): Piece => ({
  kind,
  far,
  pivot,
  drawing,
});

export const trunk = (girth: Girth, drawing: string): Piece => ({
  ...piece('body', [girth.x, girth.y], drawing),
  girth,
});

/** The same piece in another role, such as a limb that serves as a leg or a neck. */
export const servingAs = (kind: PieceKind, part: Piece): Piece => ({ ...part, kind });

export const row = (count: number, make: (index: number) => Piece): Piece[] =>
  Array.from({ length: count }, (_, index) => make(index));
