import { box, star } from './paths.ts';
import { PAW } from './paw.ts';
import { at, BERRY, flat, GOLD, line, paired, shaded, shape, svg, tube, WHITE } from './svg.ts';

export function trophySvg(): string {
  const cup = [
    paired(tube('M-28 28C-60 18-52 62-20 62', 6, GOLD)),
    shaded('M-6 74h12Q4 94 18 100H-18Q-4 94-6 74Z', GOLD, 3),
    shaded('M-32 18H32C34 58 20 78 0 78S-34 58-32 18Z', '#f6c94e', 8),
    shaded(box(-36, 12, 72, 10, 5), '#fbe08a', 2),
    shaded(box(-29, 100, 58, 22, 5), BERRY, 4),
    shape(box(-14, 107, 28, 8, 2), '#fbe08a'),
    at(0, 48, flat(PAW, BERRY), 0.85),
    line('M25 29q0 14-4 24', 3.5, WHITE, 0.8),
    flat(star(-48, 84, 4, 9, 3) + star(50, 12, 4, 9, 3) + star(46, 88, 4, 6, 2), GOLD),
  ];
  return svg(128, 128, 3, at(64, 0, cup.join('')));
}
