// The markers and effect pieces that only Monster Trainer uses.
import { oval, puff } from '../../../../art/paths.ts';
import { cord, GOLD, inked } from '../../../../stage/pixi/picture.ts';
import { LIGHT, prop } from '../../../../stage/pixi/props.ts';

export const STRIKE = prop('strike', (context) => cord(context, 'M16 84 84 16', '#f0604f', 11));

export const POINTER = prop('pointer', (context) => inked(context, 'M14 26H86L50 88Z', LIGHT, 9));
export const RING = prop('ring', (context) => cord(context, oval(100, 36, 88, 26), LIGHT, 9), 200, 72);
export const SCALE = prop('scale', (context) =>
  inked(context, 'M18 20Q50 8 82 20Q84 70 50 92Q16 70 18 20Z', '#a9b7c6', 7),
);
export const VINE = prop(
  'vine',
  (context) => {
    cord(context, 'M40 154C8 120 74 104 44 72S24 14 48 12 62 42 46 36', '#6db844', 8);
    inked(context, 'M44 108Q58 82 76 92Q68 114 44 108ZM33 56Q10 62 4 44Q24 36 33 56Z', '#9bd45f', 3);
  },
  80,
  160,
);
export const SHOUT = prop('shout', (context) => cord(context, 'M34 10Q84 50 34 90', '#ff8552', 7, 2));
export const CHEVRONS = prop('chevrons', (context) =>
  cord(context, 'M20 48 50 20 80 48M20 80 50 52 80 80', GOLD, 12, 4),
);
export const SULK = prop('sulk', (context) => {
  inked(context, puff(52, 42, 36, 27, 8), '#e8e2ee', 3);
  inked(context, oval(22, 88, 6), '#e8e2ee', 3);
  inked(context, 'M28 48C40 18 62 26 50 52S24 34 52 32 76 58 58 54 62 22 77 38', null, 3.5);
});
export const NET = prop('net', (context) => {
  const dome = 'M6 90C4 40 24 10 50 10S96 40 94 90Q50 99 6 90Z';
  const strands = Array.from({ length: 9 }, (_, index) => `M${index * 24 - 94} 0l100 100M${index * 24 + 2} 0l-100 100`);
  context.save();
  context.clip(new Path2D(dome));
  cord(context, strands.join(''), '#ecd09a', 1.1, 0.4);
  context.restore();
  cord(context, dome, '#d3a55c', 2.4, 1);
  for (const x of [6, 28, 50, 72, 94]) inked(context, oval(x, 95 - Math.abs(x - 50) / 10, 3.6), '#8a5a30', 1.2);
});
