// Small things that the stage paints for itself: dice, markers, and the pieces that effects are made of.
import { box, oval, puff, star } from '../../art/paths.ts';
import type { Size } from '../layout/box.ts';
import {
  BERRY,
  blurred,
  type Context2D,
  cord,
  INK,
  inked,
  lettered,
  PAPER,
  type Picture,
  setLettering,
} from './picture.ts';

export const prop = (key: string, paint: (context: Context2D) => void, width = 100, height = width): Picture => ({
  key,
  group: 'props',
  width,
  height,
  paint,
});

export const LIGHT = '#ffe27a';

/** A card's glow or mark is drawn with this much room for it to spread. */
export const CARD_SURROUND = 280;
const CARD_EDGE = box(40, 40, 200, 280, 16);
const aroundCard = (key: string, paint: (context: Context2D) => void) => prop(key, paint, CARD_SURROUND, 360);

// Every card has a shadow and most a shade, and a clear margin costs as much to draw as paint, so these have none to spare.
export const CARD_SHADOW = prop(
  'shadow',
  (context) => blurred(context, '#000a', 14, () => inked(context, box(18, 21, 192, 274, 16), '#0b1f18', 0)),
  228,
  310,
);
export const CARD_SHADE = prop('shade', (context) => inked(context, box(2, 2, 200, 280, 16), '#0d241d', 0), 204, 284);
export const CARD_GLOW = aroundCard('glow', (context) =>
  blurred(context, '#ffd23e', 22, () => inked(context, CARD_EDGE, LIGHT, 15, LIGHT)),
);
export const CARD_MARK = aroundCard('mark', (context) => cord(context, box(33, 33, 214, 294, 22), '#fff', 13, 5));

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A lit die wears a star as well as its gold, for those who cannot tell it by colour. */
export const diePicture = (face: number, lit: boolean, small: boolean): Picture =>
  prop(
    `die ${face} ${lit} ${small}`,
    (context) => {
      if (lit) inked(context, star(70, 70, 12, 69, 50), '#fff6cf', 0);
      inked(context, box(22, 22, 96, 96, 24), lit ? '#c4861b' : '#cdb98c', 0);
      inked(context, box(22, 22, 96, 87, 24), lit ? '#ffcf4a' : PAPER, 0);
      inked(context, box(22, 22, 96, 96, 24), null, 5);
      for (const pip of PIPS[face - 1] ?? []) {
        inked(context, oval(46 + (pip % 3) * 24, 43 + Math.floor(pip / 3) * 23, face === 1 ? 13 : 9), INK, 0);
      }
    },
    140,
  );

export const trayPicture = (key: string, { width, height }: Size, corner: number): Picture =>
  prop(
    key,
    (context) => inked(context, box(1.5, 1.5, width - 3, height - 3, corner), '#10291ff2', 2.5, '#a8824a'),
    width,
    height,
  );

/** A label that points down at a counter. */
export function tagPicture(text: string, gold: boolean): Picture {
  const paint = (context: Context2D) => {
    setLettering(context, 27);
    const half = Math.min(200, context.measureText(text).width) / 2 + 12;
    const side = half - 22;
    const outline = `M120 54l-10-12h${-side}q-12 0-12-12v-14q0-12 12-12h${half * 2 - 24}q12 0 12 12v14q0 12-12 12h${-side}Z`;
    inked(context, outline, gold ? LIGHT : PAPER, 3.5);
    context.fillStyle = INK;
    context.fillText(text, 120, 24, 200);
  };
  return lettered(text, prop(`tag ${gold} ${text}`, paint, 240, 58));
}

export const GROUND_SHADOW = prop(
  'ground',
  (context) => inked(context, oval(100, 24, 96, 22), '#1d142647', 0),
  200,
  48,
);

export const CROSSED_SWORDS = prop('swords', (context) => {
  inked(context, star(50, 50, 10, 47, 37), BERRY);
  cord(context, 'M31 70 70 30M69 70 30 30M30 57 43 70M70 57 57 70', PAPER, 6, 2.5);
});

export const SPARK = prop('spark', (context) => inked(context, star(50, 50, 4, 45, 15), '#fff3b0', 5));
export const STAR = prop('star', (context) => inked(context, star(50, 53, 5, 44, 21), LIGHT, 7));
export const DUST = prop('dust', (context) => inked(context, puff(50, 50, 34, 27, 7), PAPER, 3, '#b59f78'));
export const BURST = prop('burst', (context) => {
  inked(context, star(50, 50, 9, 48, 27), '#ff9d3c', 2);
  inked(context, star(50, 50, 9, 32, 17), '#fff8d6', 0);
});
export const SHIELD = prop('shield', (context) => {
  inked(context, 'M50 6Q68 18 86 17Q90 70 50 95Q10 70 14 17Q32 18 50 6Z', '#8fc6ee');
  inked(context, 'M50 18Q62 26 75 27Q76 64 50 82Z', '#e3f4ff', 0);
});
export const JAW = prop(
  'jaw',
  (context) => {
    inked(context, 'M10 36 22 76 36 30 47 54 58 26 70 52 82 26 93 54 104 30 118 76 130 36Q70-6 10 36Z', '#fffdf6', 3);
    inked(context, 'M5 38Q70-26 135 38Q70 8 5 38Z', BERRY, 3);
  },
  140,
  80,
);
export const BOLT = prop(
  'bolt',
  (context) => inked(context, 'M44 4H84L60 62H86L52 118H72L26 196 38 134H16L38 78H14Z', LIGHT, 3),
  100,
  200,
);
export const SLASH = prop('slash', (context) => inked(context, 'M92 4Q66 62 6 96Q52 52 92 4Z', '#fff', 2.5, BERRY));
export const ANGER = prop('anger', (context) =>
  cord(context, 'M38 12Q40 40 12 38M62 12Q60 40 88 38M38 88Q40 60 12 62M62 88Q60 60 88 62', '#ee4433', 10),
);
export const CONFETTI = ['#f0604f', LIGHT, '#5ab0f0', '#8fd460'].map((colour) =>
  prop(`confetti ${colour}`, (context) => inked(context, box(10, 28, 80, 44, 8), colour, 6)),
);
export const MOLEHILL = prop(
  'molehill',
  (context) => {
    inked(context, 'M6 50Q14 30 34 30 44 12 66 18 84 6 102 20 126 14 134 32 150 34 154 50Q80 62 6 50Z', '#a9794a', 3);
    inked(context, oval(48, 40, 7, 4) + oval(88, 30, 6, 4) + oval(116, 42, 8, 4), '#7a5230', 0);
  },
  160,
  62,
);
export const shockwave = (colour: string): Picture =>
  prop(`wave ${colour}`, (context) => inked(context, oval(50, 50, 45), null, 5, colour));
