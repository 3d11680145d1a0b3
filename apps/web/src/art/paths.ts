// Path data for the shapes that everything else is built from.
import type { Coordinates } from './svg.ts';

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0Z`;

export const box = (x: number, y: number, width: number, height: number, r = 0): string =>
  `M${x + r} ${y}h${width - r * 2}q${r} 0 ${r} ${r}v${height - r * 2}q0 ${r} ${-r} ${r}h${r * 2 - width}q${-r} 0 ${-r} ${-r}v${r * 2 - height}q0 ${-r} ${r} ${-r}Z`;

/** The point of an ellipse at an angle in degrees, clockwise from the right. */
export const around = (degrees: number, rx: number, ry = rx, x = 0, y = 0): Coordinates => [
  x + Math.cos((degrees * Math.PI) / 180) * rx,
  y + Math.sin((degrees * Math.PI) / 180) * ry,
];

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    return around((index * 180) / points - 90, radius, radius, x, y);
  });
  return `M${corners.join(' ')}Z`;
}

/** An ellipse with a scalloped edge: a cloud, a treetop, a fleece. */
export function puff(x: number, y: number, rx: number, ry: number, bumps: number, swell = 1.3): string {
  let d = `M${around(0, rx, ry, x, y)}`;
  for (let bump = 1; bump <= bumps; bump++) {
    const out = (degrees: number) => around(((bump - degrees) * 360) / bumps, rx * swell, ry * swell, x, y);
    d += `C${out(0.95)} ${out(0.05)} ${around((bump * 360) / bumps, rx, ry, x, y)}`;
  }
  return `${d}Z`;
}
