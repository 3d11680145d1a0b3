// The markers and effect pieces that only Monster Trainer uses.
import { oval, puff } from '../../../../art/paths.ts';
import { cord, GOLD, inked } from '../../../../stage/pixi/picture.ts';
import { LIGHT, prop } from '../../../../stage/pixi/props.ts';

export const STRIKE = prop('strike', (pen) => cord(pen, 'M16 84 84 16', '#f0604f', 11));

export const POINTER = prop('pointer', (pen) => inked(pen, 'M14 26H86L50 88Z', LIGHT, 9));
export const RING = prop('ring', (pen) => cord(pen, oval(100, 36, 88, 26), LIGHT, 9), 200, 72);
export const SCALE = prop('scale', (pen) => inked(pen, 'M18 20Q50 8 82 20Q84 70 50 92Q16 70 18 20Z', '#a9b7c6', 7));
export const VINE = prop(
  'vine',
  (pen) => {
    cord(pen, 'M40 154C8 120 74 104 44 72S24 14 48 12 62 42 46 36', '#6db844', 8);
    inked(pen, 'M44 108Q58 82 76 92Q68 114 44 108ZM33 56Q10 62 4 44Q24 36 33 56Z', '#9bd45f', 3);
  },
  80,
  160,
);
export const SHOUT = prop('shout', (pen) => cord(pen, 'M34 10Q84 50 34 90', '#ff8552', 7, 2));
export const CHEVRONS = prop('chevrons', (pen) => cord(pen, 'M20 48 50 20 80 48M20 80 50 52 80 80', GOLD, 12, 4));
export const SULK = prop('sulk', (pen) => {
  inked(pen, puff(52, 42, 36, 27, 8), '#e8e2ee', 3);
  inked(pen, oval(22, 88, 6), '#e8e2ee', 3);
  inked(pen, 'M28 48C40 18 62 26 50 52S24 34 52 32 76 58 58 54 62 22 77 38', null, 3.5);
});
export const NET = prop('net', (pen) => {
  const dome = 'M6 90C4 40 24 10 50 10S96 40 94 90Q50 99 6 90Z';
  const strands = Array.from({ length: 9 }, (_, index) => `M${index * 24 - 94} 0l100 100M${index * 24 + 2} 0l-100 100`);
  pen.save();
  pen.clip(new Path2D(dome));
  cord(pen, strands.join(''), '#ecd09a', 1.1, 0.4);
  pen.restore();
  cord(pen, dome, '#d3a55c', 2.4, 1);
  for (const x of [6, 28, 50, 72, 94]) inked(pen, oval(x, 95 - Math.abs(x - 50) / 10, 3.6), '#8a5a30', 1.2);
});
