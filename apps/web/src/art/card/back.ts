import { box, oval, puff, star } from '../paths.ts';
import { PAW } from '../paw.ts';
import { at, BERRY, CREAM, clipped, flat, GOLD, line, shape, svg, times } from '../svg.ts';
import { STOCK } from './frame.ts';

export function cardBackSvg(): string {
  const panel = box(10, 10, 180, 260, 8);
  const lattice = times(88, (index) =>
    star((index % 8) * 28 + (Math.floor(index / 8) % 2) * 14 - 5, Math.floor(index / 8) * 26 + 10, 4, 8, 3),
  );
  const medal =
    shape(puff(0, 0, 50, 50, 16, 1.12), GOLD) + shape(oval(0, 0, 41), '#1f4a3d') + at(0, 0, flat(PAW, CREAM), 1.5);
  return svg(
    200,
    280,
    2,
    STOCK,
    shape(panel, BERRY),
    clipped(box(18, 18, 164, 244, 5), flat(lattice, '#d9684c')),
    line(box(18, 18, 164, 244, 5), 2, GOLD),
    at(100, 140, medal),
  );
}
