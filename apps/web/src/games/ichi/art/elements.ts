// Each type's colour and motif. A legamon wears its motif, and its moves throw it.
import type { Type } from '@monster-trainer/engine/ichi';
import { oval, puff, star } from '../../../art/paths.ts';
import { flat, INK, line, shaded, shape, WHITE } from '../../../art/svg.ts';

export const TYPE_COLOURS: Record<Type, string> = {
  fire: '#f2703a',
  light: '#ffe58a',
  grass: '#7fc04e',
  water: '#58aeea',
  electric: '#fbcf2e',
  ground: '#c4935a',
  metal: '#a9b7c6',
  wind: '#a5e3d4',
  combat: '#e0584a',
  mind: '#f08cc0',
  dark: '#7a6aa8',
  dragon: '#7b86e8',
  normal: '#e3cda4',
  toxin: '#b774d6',
};

const C = TYPE_COLOURS;

/** Each is about 36 high, and stands on the origin. */
export const MOTIFS: Record<Type, string> = {
  fire: shaded(
    'M0 5C-20 3-17-14-11-22l4 7Q-8-28 3-37 3-25 11-18 20 2 0 5Z',
    C.fire,
    2,
    flat('M0 4C-11 0-6-8 1-18 4-9 12 1 0 4Z', '#ffe070'),
  ),
  light: shape(star(0, -14, 4, 21, 7.5), C.light) + flat(star(0, -14, 4, 10, 3.5), WHITE),
  grass: shaded('M0 6C-19-6-14-24 2-35 14-22 18-4 0 6Z', C.grass, 4) + line('M0 4Q1-10 1-22M0-6l-6-6M1-12l5-5', 1.8),
  water: shaded('M0 5C-22 3-12-16 1-33 10-16 22 3 0 5Z', '#8fd6f7', 4) + line('M5-4q3-4 0-10', 2.6, WHITE),
  electric: shaded('M-4 6L-1-9-12-10 4-38 3-20 13-19Z', '#ffe45c', 2),
  ground: shaded(
    'M-15 5L-13-12-3-24 10-18 16-2 10 7Z',
    '#b99a78',
    5,
    line('M-3-24l1 12 16 8M-2-12l-12 8', 1.8, '#7a5c3c'),
  ),
  metal:
    shaded(
      'M-5-28H5l1 5 4 2 5-2 4 8-4 3v4l4 3-4 8-5-2-4 2-1 5H-5l-1-5-4-2-5 2-4-8 4-3v-4l-4-3 4-8 5 2 4-2Z',
      '#c9d4de',
      3,
    ) + flat(oval(0, -10, 5), '#5c6672'),
  wind: shaded(puff(0, -11, 15, 12, 6), '#f2fffa', 3) + line('M-8-7C4 0 12-14 2-18-4-19-6-11 0-11', 2.2, '#4fae9c'),
  combat: shape(star(0, -13, 7, 19, 11), C.combat) + flat(star(0, -13, 7, 9, 5), '#ffe0b8'),
  mind: shaded('M0 5L-13-13 0-32 13-13Z', C.mind, 3) + flat(oval(0, -13, 7, 5), WHITE) + flat(oval(0, -13, 3), INK),
  dark: shaded('M5-31C-24-29-22 9 4 5q9-2 12-10C0 0-9-19 5-31Z', '#d9ccf7', 3),
  dragon: shaded(
    'M-13 7Q-8-14-12-33 10-22 13 7 0 11-13 7Z',
    '#f7c552',
    4,
    line('M-12-8l24-4M-12-18l20-3', 1.6, '#b8742c'),
  ),
  normal: shape(star(0, -12, 5, 18, 10), '#fff3d6'),
  toxin:
    shaded(oval(-2, -6, 13), '#b5e04f', 4) +
    shaded(oval(9, -26, 6), '#b5e04f', 2) +
    flat(oval(2, -11, 3.4) + oval(-7, -3, 2), WHITE, 0.8),
};

export const BLOCK_COLOURS = {
  legablock: '#c99558',
  superblock: '#3fa59b',
  megablock: '#8f5fb0',
  fatigueblock: '#f28522',
  puzzleblock: '#5387c9',
  prestigeblock: '#e3b93a',
};
