import { pick, seededRandom } from '@monster-trainer/engine/core';
import { darker } from './colour.ts';
import { box, oval, puff } from './paths.ts';
import { at, CREAM, flat, GOLD, INK, line, paired, pen, shaded, shape, svg, WHITE } from './svg.ts';

const CLOTH = ['#d65a43', '#5387c9', '#3fa59b', '#8f5fb0', '#e3a93a', '#6cab4f', '#e57fa5'];

export interface Wardrobe {
  hair: string[];
  hats(trim: string): string[];
}

const RIVALS: Wardrobe = {
  hair: ['#40302e', '#40302e', '#744529', '#c9622f', '#e9c066', '#ddd8d2', '#4f6fb5', '#b5508a'],
  hats: (trim) => [
    '',
    '',
    shaded('M-22-13C-22-38 22-38 22-13Z', trim, 3) + shape('M-4-14Q20-22 34-10Z', CREAM),
    shaded(oval(0, -16, 35, 6), '#d9b070', 2) +
      shaded('M-17-18C-17-42 17-42 17-18Z', '#d9b070', 3, line('M-18-21h36', 6, trim)),
    shape(oval(0, -35, 5), CREAM) +
      shaded('M-22-14C-22-40 22-40 22-14Z', trim, 3) +
      shape(box(-24, -19, 48, 8, 4), CREAM),
    line('M-22-17h44', 5) + paired(shape(oval(-9, -18, 7), GOLD) + flat(oval(-9, -18, 4), '#b5e6f2')),
    shape('M10-26Q16-44 32-40 28-26 10-26Z', CREAM) + shaded('M-28-14C-30-36 24-38 24-16Z', trim, 3),
  ],
};

/** A bust, drawn about the middle of the face. */
export function rivalSvg(look: number, wardrobe = RIVALS): string {
  const random = seededRandom(look);
  const one = (...items: string[]) => pick(random, items);
  const skin = one('#fbdcbc', '#f1c296', '#dda46f', '#bd8050', '#96603c', '#7a4d35');
  const hair = one(...wardrobe.hair);
  const coat = one(...CLOTH);
  const trim = one(...CLOTH.filter((cloth) => cloth !== coat));
  const back = one(
    '',
    puff(0, -7, 26, 24, 10, 1.2),
    'M-24-8C-24-34 24-34 24-8l4 34H-28Z',
    oval(-26, 6, 8, 14) + oval(26, 6, 8, 14),
    oval(0, -29, 10),
  );
  const fringe = one(
    'M-22 0C-28-34 28-34 22 0Q16-6 10-15-4-4-22 0Z',
    'M-22 0l-6-16 8-1-2-12 11 4 7-10 7 9 12-4-1 10 6 4-5 16-6-12-8 3-6-5-10 5Z',
    'M-22 2C-28-34 28-34 22 2L18-9H-18Z',
    puff(0, -18, 18, 7, 8),
  );
  const hat = one(...wardrobe.hats(trim));
  const eye = flat(oval(-9, 3, 2.8, 3.6), INK) + flat(oval(-8.2, 1.8, 1.1), WHITE);
  const eyes = eye + one(at(18, 0, eye), at(18, 0, eye), at(18, 0, eye), line('M5 4q4-4 8 0', 2.2));
  const brows = paired(line(one('M-13-5l8 3', 'M-13-3q4-4 8-1', 'M-13-4h8'), 2.2));
  const mouth = one(
    line('M-5 14q6 4 11-2', 2),
    shape('M-7 12H7C5 20-5 20-7 12Z', WHITE),
    line('M-4 15q4-2 8 0', 2),
    shape('M-5 12H5C5 21-5 21-5 12Z', '#b8474a'),
  );
  const extra = one(
    '',
    '',
    '',
    paired(line(oval(-9, 3, 7), 1.7)),
    paired(shape('M0 9Q-8 6-14 12-6 16 0 11Z', hair)),
    paired(line('M-14 9v.1m3 2v.1m-5 1v.1', 1.4, darker(skin, 0.5))),
  );
  const bust = [
    back && shaded(back, hair, 4),
    shaded('M-34 52C-34 18 34 18 34 52Z', coat, 5),
    shape(
      one('M-15 22H15L12 31 0 42-12 31Z', 'M-15 21H15v10H9v14H1V31H-15Z', 'M0 24l-13 0-4 11L0 30l17 5-4-11Z'),
      trim,
    ),
    paired(shape(oval(-21, 4, 4, 5), skin)),
    shaded(oval(0, 1, 21, 23), skin, 3, paired(flat(oval(-14, 10, 4, 2.6), '#f0666c', 0.35))),
    pen(1.8, eyes, brows, line('M0 6q3 2 0 3', 1.5), mouth, extra),
    shaded(fringe, hair, 3),
    hat,
  ];
  return svg(96, 96, 2.4, at(48, 46, bust.join('')));
}
