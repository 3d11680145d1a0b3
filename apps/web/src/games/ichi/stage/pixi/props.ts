// Small things that the campaign's stage paints for itself.
import type { ItemId } from '@monster-trainer/engine/ichi';
import { darker, lighter } from '../../../../art/colour.ts';
import { box, oval, star } from '../../../../art/paths.ts';
import {
  BERRY,
  type Context2D,
  cord,
  GOLD,
  INK,
  inked,
  PAPER,
  type Picture,
  setLettering,
} from '../../../../stage/pixi/picture.ts';
import { diePicture, prop } from '../../../../stage/pixi/props.ts';
import { BLOCK_COLOURS } from '../../art/elements.ts';

const LIGHT = '#ffe27a';

/** A patch of one colour, to be stretched. */
export const paint = (colour: string): Picture =>
  prop(`paint ${colour}`, (context) => inked(context, box(-9, -9, 118, 118), colour, 0));

export const dot = (colour: string): Picture =>
  prop(`dot ${colour}`, (context) => inked(context, oval(50, 50, 49), colour, 0));

export const halo = (colour: string): Picture =>
  prop(`halo ${colour}`, (context) => {
    const glow = context.createRadialGradient(50, 50, 0, 50, 50, 50);
    glow.addColorStop(0, colour);
    glow.addColorStop(1, `${colour}00`);
    context.fillStyle = glow;
    context.fillRect(0, 0, 100, 100);
  });

const OUTLINES: Record<number, string> = {
  4: 'M70 12L124 112H16Z',
  8: 'M70 10L122 40V100L70 130 18 100V40Z',
  10: 'M70 10L126 56V86L70 130 14 86V56Z',
};

export function anyDie(sides: number, face: number, lit: boolean): Picture {
  if (sides === 6) return diePicture(face, lit, false);
  const die = (context: Context2D) => {
    if (lit) inked(context, star(70, 70, 12, 69, 54), '#fff6cf', 0);
    inked(context, OUTLINES[sides] ?? OUTLINES[8] ?? '', lit ? '#ffcf4a' : '#d3e9f7', 5);
    setLettering(context, 58);
    context.fillText(String(face), 70, sides === 4 ? 84 : 73);
  };
  return prop(`die ${sides} ${face} ${lit}`, die, 140);
}

/** A route's signpost: a question mark while it is uncharted, and its days once they are known. */
export const postPicture = (text: string, lit: boolean): Picture =>
  prop(`post ${text} ${lit}`, (context) => {
    const unknown = text === '?';
    inked(context, oval(50, 50, 44), lit ? LIGHT : unknown ? BERRY : PAPER, 7);
    setLettering(context, 62, unknown && !lit ? PAPER : INK);
    if (text) context.fillText(text, 50, 53);
    else inked(context, star(50, 50, 4, 30, 10), INK, 0);
  });

export const NOTICE = prop('notice', (context) => {
  inked(context, 'M18 12H82V78L68 92H18Z', PAPER, 6);
  setLettering(context, 64, BERRY);
  context.fillText('!', 50, 58);
  inked(context, oval(50, 12, 8), GOLD, 4);
});

export const BEACON = prop('beacon', (context) => {
  cord(context, 'M50 60Q38 76 52 94', PAPER, 7);
  inked(context, star(50, 40, 8, 37, 20), '#f0443a', 5);
  inked(context, oval(50, 40, 11), '#fff3b0', 0);
});

export const HEART = prop('heart', (context) =>
  inked(context, 'M50 90C-24 42 22-10 50 30 78-10 124 42 50 90Z', '#f2708c', 6),
);
export const SNORE = prop('snore', (context) => cord(context, 'M24 22H76L24 78H76', '#dfe9ff', 11, 5));
export const PLUS = prop('plus', (context) => cord(context, 'M50 18V82M18 50H82', '#8fe070', 18, 5));
export const MOON = prop('moon', (context) =>
  inked(context, 'M62 8C-6 8-6 94 58 92q22-2 34-22C46 80 26 34 62 8Z', '#fff3c4', 0),
);

export function blockPicture(item: ItemId): Picture {
  const colour = Object.entries(BLOCK_COLOURS).find(([id]) => id === item)?.[1] ?? GOLD;
  return prop(`block ${item}`, (context) => {
    inked(context, 'M50 6L90 27 50 48 10 27Z', lighter(colour), 4);
    inked(context, 'M10 27L50 48V95L10 74Z', darker(colour), 4);
    inked(context, 'M90 27L50 48V95L90 74Z', colour, 4);
    inked(context, 'M10 50L50 71 90 50', null, 7, PAPER);
    inked(context, star(50, 70, 4, 15, 7), LIGHT, 3);
  });
}
