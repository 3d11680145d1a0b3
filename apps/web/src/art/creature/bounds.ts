// Parts combine in too many ways to size by hand, so a finished drawing is measured and then framed.
import { recent } from '../recent.ts';

export interface DrawingBounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** In the order of SVG's `matrix()`. */
type Transform = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;

const OPERANDS: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, q: 4, c: 6, a: 7 };
const numbersIn = (text: string): number[] => (text.match(/-?\d*\.?\d+(e-?\d+)?/g) ?? []).map(Number);

// A creature has thousands of points, and is measured as it comes on stage, so no array is made for any of them.
const linear = (from: number, to: number, t: number): number => from * (1 - t) + to * t;
const quadratic = (p: number, q: number, r: number, t: number): number => linear(linear(p, q, t), linear(q, r, t), t);
const cubic = (p: number, q: number, r: number, s: number, t: number): number =>
  linear(quadratic(p, q, r, t), quadratic(q, r, s, t), t);

const SAMPLES = [0.17, 0.33, 0.5, 0.67, 0.83];

/** Visits points along a path. It knows the commands that parts use, and takes an arc to be half of an `oval`. */
function trace(d: string, visit: (x: number, y: number) => void): void {
  let [x, y] = [0, 0];
  for (const step of d.match(/[mlhvqca][^mlhvqcaz]*/gi) ?? []) {
    const command = step.charAt(0).toLowerCase();
    const relative = step.startsWith(command);
    const numbers = numbersIn(step);
    const count = OPERANDS[command] ?? 2;
    for (let first = 0; first < numbers.length; first += count) {
      const across = (at: number) => (numbers[first + at] ?? 0) + (relative ? x : 0);
      const down = (at: number) => (numbers[first + at] ?? 0) + (relative ? y : 0);
      const endX = command === 'v' ? x : across(command === 'h' ? 0 : count - 2);
      const endY = command === 'h' ? y : down(count - 1);
      if (command === 'a') {
        const [rx = 0, ry = 0] = numbers.slice(first);
        for (const along of [-0.7, 0, 0.7]) {
          visit((x + endX) / 2 + rx * along, (y + endY) / 2 - ry);
          visit((x + endX) / 2 + rx * along, (y + endY) / 2 + ry);
        }
      } else if (command === 'q') {
        for (const t of SAMPLES) visit(quadratic(x, across(0), endX, t), quadratic(y, down(1), endY, t));
      } else if (command === 'c') {
        for (const t of SAMPLES) visit(cubic(x, across(0), across(2), endX, t), cubic(y, down(1), down(3), endY, t));
      }
      x = endX;
      y = endY;
      visit(x, y);
    }
  }
}

function transformOf(tag: string, { a, b, c, d, e, f }: Transform): Transform {
  const read = (name: string) => numbersIn(tag.split(`${name}(`)[1]?.split(')')[0] ?? '');
  const [dx = 0, dy = 0] = read('translate');
  const [sx = 1, sy = sx] = read('scale');
  const angle = ((read('rotate')[0] ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    a: (a * cos + c * sin) * sx,
    b: (b * cos + d * sin) * sx,
    c: (c * cos - a * sin) * sy,
    d: (d * cos - b * sin) * sy,
    e: e + a * dx + c * dy,
    f: f + b * dx + d * dy,
  };
}

const ORIGIN: DrawingBounds = { left: 0, right: 0, top: 0, bottom: 0 };
export const NO_BOUNDS: DrawingBounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

/** The extent of `least` and of everything that has an outline or is a line. Flat paint always lies within those. */
export function boundsOf(drawing: string, least = ORIGIN): DrawingBounds {
  const bounds = { ...least };
  // A clipped group cannot reach outside its clip, so it is stacked as null and skipped.
  const stack: (Transform | null)[] = [{ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }];
  for (const tag of drawing.split('<')) {
    const transform = stack.at(-1);
    if (tag.startsWith('/g')) stack.pop();
    else if (tag.startsWith('g ')) stack.push(transform && !tag.includes('clip') ? transformOf(tag, transform) : null);
    else if (transform && tag.includes('fill') && !tag.includes('stroke="none"')) {
      const pad = Number(tag.match(/stroke-width="([\d.]+)/)?.[1] ?? 4) / 2;
      const { a, b, c, d, e, f } = transform;
      trace(tag.split('"')[1] ?? '', (across, down) => {
        const x = a * across + c * down + e;
        const y = b * across + d * down + f;
        bounds.left = Math.min(bounds.left, x - pad);
        bounds.right = Math.max(bounds.right, x + pad);
        bounds.top = Math.min(bounds.top, y - pad);
        bounds.bottom = Math.max(bounds.bottom, y + pad);
      });
    }
  }
  return bounds;
}

/** A creature's moods differ in little but the head, so the other pieces are measured once. */
const measured = recent<DrawingBounds>(80);

/** The extent of `least` and of several pieces. */
export const boundsOfAll = (drawings: string[], least = ORIGIN): DrawingBounds =>
  drawings
    .map((drawing) => measured(drawing, () => boundsOf(drawing, NO_BOUNDS)))
    .reduce(
      (all, { left, right, top, bottom }) => ({
        left: Math.min(all.left, left),
        right: Math.max(all.right, right),
        top: Math.min(all.top, top),
        bottom: Math.max(all.bottom, bottom),
      }),
      least,
    );
