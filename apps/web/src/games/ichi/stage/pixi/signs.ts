// The pieces from which a move's effects are made.
import { box, oval, puff, star } from '../../../../art/paths.ts';
import { BERRY, cord, GOLD, inked, PAPER, type Picture } from '../../../../stage/pixi/picture.ts';
import { prop } from '../../../../stage/pixi/props.ts';

export const SWORD = prop('sword', (context) => {
  inked(context, 'M50 4 62 20V66H38V20Z', '#e6eef6');
  cord(context, 'M50 70V92', '#8a5a30', 8);
  cord(context, 'M26 68H74', GOLD, 8);
});

const arrow = (key: string, d: string, colour: string) => prop(key, (context) => inked(context, d, colour, 6));
export const RISING = arrow('rising', 'M50 6 90 50H66V94H34V50H10Z', '#8fe070');
export const FALLING = arrow('falling', 'M50 94 90 50H66V6H34V50H10Z', '#f0604f');

export const FRACTURE = prop('fracture', (context) => cord(context, 'M56 6 42 32 60 48 40 68 52 94', '#f0604f', 5));
export const HASTE = prop('haste', (context) =>
  cord(context, 'M14 20 44 50 14 80M52 20 82 50 52 80', '#7fe3f0', 12, 4),
);
export const HOURGLASS = prop('hourglass', (context) => {
  inked(context, 'M26 12H74Q74 38 54 50 74 62 74 88H26Q26 62 46 50 26 38 26 12Z', '#e3f4ff');
  inked(context, 'M34 26H66L50 46ZM32 86 50 66 68 86Z', GOLD, 0);
  cord(context, 'M20 10H80M20 90H80', '#8a5a30', 7);
});
export const LANCE = prop(
  'lance',
  (context) => {
    cord(context, 'M8 20H160', PAPER, 6);
    inked(context, 'M150 4 196 20 150 36 158 20Z', '#c9d4de', 3);
  },
  200,
  40,
);
export const THORN = prop('thorn', (context) => inked(context, 'M6 36 96 50 6 64 20 50Z', '#d7f06a', 5));
export const LIFE = prop('life', (context) => inked(context, 'M50 8C90 60 76 92 50 92S10 60 50 8Z', '#e8465a', 7));
export const TURN_BACK = prop('turn back', (context) => {
  cord(context, 'M22 22H60C96 22 96 70 60 70H34', PAPER, 12, 4);
  inked(context, 'M40 48 6 70 40 94Z', PAPER);
});
export const BULLSEYE = prop('bullseye', (context) => {
  cord(context, oval(50, 50, 34), GOLD, 4, 1.5);
  cord(context, 'M50 4V28M50 72V96M4 50H28M72 50H96', BERRY, 4, 1.5);
});
export const FIREWORK = prop('firework', (context) => {
  inked(context, star(50, 50, 12, 47, 33), BERRY, 3);
  cord(context, 'M40 38 53 28V72', PAPER, 9, 2.5);
});
export const CAGE = prop('cage', (context) => {
  cord(context, 'M8 94V46C8-6 92-6 92 46V94M29 94V46Q29 10 50 7 71 10 71 46V94M50 7V94', '#a9b7c6', 2, 1.1);
  inked(context, box(3, 91, 94, 6, 3), '#6d7885', 1.2);
});
export const cloudOf = (colour: string): Picture =>
  prop(`thundercloud ${colour}`, (context) => inked(context, puff(80, 45, 62, 26, 9), colour, 3), 160, 90);
