// Parts combine in too many ways to size by hand, so a finished drawing is measured and then framed.
import type { Coordinates } from '../svg.ts';
import { pointOn } from './curve.ts';

export interface DrawingBounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

type Transform = (point: Coordinates) => Coordinates;

const OPERANDS: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, q: 4, c: 6, a: 7 };
const numbersIn = (text: string): number[] => (text.match(/-?\d*\.?\d+(e-?\d+)?/g) ?? []).map(Number);

/** Points along a path. It knows the commands that parts use, and takes an arc to be half of an `oval`. */
function trace(d: string): Coordinates[] {
  const points: Coordinates[] = [];
  let [x, y] = [0, 0];
  for (const [, letter = '', text = ''] of d.matchAll(/([mlhvqca])([^mlhvqcaz]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = numbersIn(text);
    while (numbers.length > 0) {
      const operands = numbers.splice(0, OPERANDS[command]);
      const [originX, originY] = letter === command ? [x, y] : [0, 0];
      if (command === 'h') operands.push(y - originY);
      if (command === 'v') operands.unshift(x - originX);
      const [rx = 0, ry = 0] = command === 'a' ? operands.splice(0, 5) : [];
      const curve = [x, y, ...operands.map((value, index) => value + (index % 2 ? originY : originX))];
      const [midX, midY] = pointOn(curve, 0.5);
      if (rx)
        for (const across of [-0.7, 0, 0.7])
          points.push([midX + rx * across, midY - ry], [midX + rx * across, midY + ry]);
      if (curve.length > 4) points.push([midX, midY], ...[0.17, 0.33, 0.67, 0.83].map((t) => pointOn(curve, t)));
      [x, y] = pointOn(curve, 1);
      points.push([x, y]);
    }
  }
  return points;
}

function transformOf(tag: string, outer: Transform): Transform {
  const read = (name: string) => numbersIn(tag.split(`${name}(`)[1]?.split(')')[0] ?? '');
  const [dx = 0, dy = 0] = read('translate');
  const [sx = 1, sy = sx] = read('scale');
  const angle = ((read('rotate')[0] ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ([x, y]) => outer([dx + x * sx * cos - y * sy * sin, dy + x * sx * sin + y * sy * cos]);
}

const ORIGIN: DrawingBounds = { left: 0, right: 0, top: 0, bottom: 0 };
export const NO_BOUNDS: DrawingBounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

/** The extent of `least` and of everything that has an outline or is a line. Flat paint always lies within those. */
export function boundsOf(drawing: string, least = ORIGIN): DrawingBounds {
  const bounds = { ...least };
  // A clipped group cannot reach outside its clip, so it is stacked as null and skipped.
  const stack: (Transform | null)[] = [(point) => point];
  for (const tag of drawing.split('<')) {
    const transform = stack.at(-1);
    if (tag.startsWith('/g')) stack.pop();
    else if (tag.startsWith('g ')) stack.push(transform && !tag.includes('clip') ? transformOf(tag, transform) : null);
    else if (transform && tag.includes('fill') && !tag.includes('stroke="none"')) {
      const pad = Number(tag.match(/stroke-width="([\d.]+)/)?.[1] ?? 4) / 2;
      for (const [x, y] of trace(tag.split('"')[1] ?? '').map(transform)) {
        bounds.left = Math.min(bounds.left, x - pad);
        bounds.right = Math.max(bounds.right, x + pad);
        bounds.top = Math.min(bounds.top, y - pad);
        bounds.bottom = Math.max(bounds.bottom, y + pad);
      }
    }
  }
  return bounds;
}
