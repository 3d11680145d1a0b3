// The markers and effect pieces that only Monster Trainer uses.
import { box, oval, puff, star } from '../../../../art/paths.ts';
import {
  blurred,
  type Context2D,
  cord,
  GOLD,
  INK,
  inked,
  lettered,
  PAPER,
  type Picture,
  setLettering,
} from '../../../../stage/pixi/picture.ts';
import { LIGHT, prop } from '../../../../stage/pixi/props.ts';
import { signColour } from '../../art/move-signs.ts';

export const STRIKE = prop('strike', (context) => cord(context, 'M16 84 84 16', '#f0604f', 11));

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

export const CLANG = prop('clang', (context) => cord(context, oval(50, 50, 44), '#d8efff', 4, 1.2));
export const SWEAT = prop('sweat', (context) => inked(context, 'M50 8C90 60 76 92 50 92S10 60 50 8Z', '#a5e0fa', 7));
export const STREAKS = prop('streaks', (context) => cord(context, 'M30 24H92M8 50H80M24 76H88', '#d9f7c4', 6, 2.5));
export const DART = prop('dart', (context) => inked(context, 'M14 14 90 50 14 86 32 50Z', '#7fdc86', 7));
export const GLINT = prop('glint', (context) => {
  inked(context, star(50, 50, 4, 46, 15), signColour('specialAttack'), 5);
  inked(context, star(50, 50, 4, 22, 7), '#fff', 0);
});
export const FLAME = prop('flame', (context) => {
  inked(context, 'M50 95C8 95 4 56 18 28l12 14Q30 18 52 4 52 24 68 36l12-14C98 54 92 95 50 95Z', '#f2742a', 3);
  inked(context, 'M50 90C24 90 22 66 30 54l8 8Q40 44 50 34 54 52 62 60l8-8C80 68 74 90 50 90Z', '#ffd24a', 0);
});

export const CROWN = prop('crown', (context) =>
  blurred(context, '#0006', 3, () => inked(context, 'M18 80 8 26 34 46 50 14 66 46 92 26 82 80Z', '#ffd24a', 7)),
);
export const COIN = prop('coin', (context) => {
  inked(context, oval(50, 50, 44), GOLD, 7);
  inked(context, box(39, 39, 22, 22), '#8a5a1c', 5);
});
export const SWAP = prop('swap', (context) => {
  inked(context, oval(50, 50, 45), PAPER, 7);
  inked(context, 'M26 38H72L60 26M74 62H28L40 74', null, 9);
});
export const STEP = prop('step', (context) => inked(context, star(50, 50, 4, 46, 20), '#ffd24a', 8));
export const MEDAL = prop('medal', (context) => inked(context, oval(50, 50, 45), '#2b2166', 9, '#ffd24a'));
export const ARROW = prop('arrow', (context) => inked(context, 'M20 12 90 50 20 88Z', '#ffd24a', 10));
export const DOT = prop('dot', (context) => inked(context, oval(50, 50, 40), PAPER, 16));

/** A label for the foot of a counter. */
export function nameTag(text: string, gold: boolean): Picture {
  const paint = (context: Context2D) => {
    setLettering(context, 27);
    const half = Math.min(200, context.measureText(text).width) / 2 + 10;
    inked(context, box(120 - half, 3, half * 2, 32, 14), gold ? LIGHT : PAPER, 3.5);
    context.fillStyle = INK;
    context.fillText(text, 120, 20, 200);
  };
  return lettered(text, prop(`name ${gold} ${text}`, paint, 240, 38));
}
