// A die in the air.
import { Easing } from '@tweenjs/tween.js';
import { part } from '../animation.ts';
import { type Box, between, type Point, scatter, shifted } from '../layout/box.ts';

/** A die's picture has room around it for the star of a success. */
export const WITH_STAR = 1.4;

/** Where a die is, and what it shows, `flown` of the way from the `wing` of a box to where it will rest. */
export function tumbling(
  { box, wing }: { box: Box; wing: number },
  die: Point & { face: number; sides: number },
  side: number,
  index: number,
  flown: number,
) {
  const from = {
    x: box.x + box.width * (0.5 + (wing || -1) * (0.35 + scatter(index, 1) * 0.15)),
    y: box.y + box.height * (0.5 + scatter(index, 2) * 0.4),
  };
  const bounce = Math.abs(Math.sin(flown * Math.PI * 2.5 + Math.PI / 2)) * (1 - flown);
  return {
    at: shifted(between(from, die, Easing.Cubic.Out(flown)), 0, -bounce * side * 0.7),
    face:
      flown > 0.8 ? die.face : 1 + Math.floor((scatter(index, Math.floor(flown * 7)) + 1) * (die.sides / 2 - 0.001)),
    scale: 1 + bounce * 0.25,
    turn: (1 - Easing.Quadratic.Out(flown)) * (6 + scatter(index, 3) * 3) * (wing || -1),
    alpha: part(flown, 0, 0.1),
  };
}
