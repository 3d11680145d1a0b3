// Bézier curves given flesh: tails, necks, arms and long bodies.
import { around } from '../paths.ts';
import type { Coordinates } from '../svg.ts';

/** Control points as x, y, x, y and so on, of any degree. */
export type Curve = readonly number[];

export function pointOn(curve: Curve, t: number): Coordinates {
  const points = curve.slice();
  for (let end = points.length - 2; end > 0; end -= 2)
    for (let at = 0; at < end; at++) points[at] = (points[at] ?? 0) * (1 - t) + (points[at + 2] ?? 0) * t;
  return [points[0] ?? 0, points[1] ?? 0];
}

/** The point `offset` to the left of the curve as it travels, and the heading there in degrees. */
export function beside(curve: Curve, t: number, offset = 0): [x: number, y: number, heading: number] {
  const [x, y] = pointOn(curve, t);
  const [nextX, nextY] = pointOn(curve, t + 0.001);
  const heading = Math.atan2(nextY - y, nextX - x);
  return [x + Math.sin(heading) * offset, y - Math.cos(heading) * offset, (heading * 180) / Math.PI];
}

/** An outline around the curve, whose half-width runs through `widths`. The root is left open, to melt into a body. */
export function taper(curve: Curve, ...widths: number[]): string {
  const steps = 16;
  const side = (sign: number) =>
    Array.from({ length: steps + 1 }, (_, step): Coordinates => {
      const [x, y] = beside(curve, step / steps, sign * widthAt(widths, step / steps));
      return [x, y];
    });
  const [x, y, heading] = beside(curve, 1);
  const reach = widthAt(widths, 1);
  const cap = [-54, -18, 18, 54].map((turn) => around(heading + turn, reach, reach, x, y));
  return smooth([...side(1), ...cap, ...side(-1).reverse()]);
}

function smooth(points: Coordinates[]): string {
  const bends = points.map(([x, y], index) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map((value) => value.toFixed(1)).join(' ');
  });
  return `M${points[0]}Q${bends.join(' ')}`;
}

export const widthAt = (widths: number[], t: number): number =>
  pointOn(
    widths.flatMap((width) => [width, 0]),
    t,
  )[0];
