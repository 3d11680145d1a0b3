// A coat for each type, in a few shades. The second type gives the accent.
import type { Species, Type } from '@monster-trainer/engine/ichi';
import { blend, lighter } from '../../../../art/colour.ts';
import type { Palette } from '../../../../art/creature/palettes.ts';
import { TYPE_COLOURS } from '../elements.ts';

type Shade = [coat: string, accent: string];

const COATS: Record<Type, { iris: string; shades: [Shade, ...Shade[]] }> = {
  fire: {
    iris: '#f7bd48',
    shades: [
      ['#f28a40', '#c9402f'],
      ['#e0584a', '#f7bd48'],
      ['#f5a04c', '#e0503a'],
    ],
  },
  light: {
    iris: '#4ba6c9',
    shades: [
      ['#fbeab0', '#f5b73c'],
      ['#f7f0e2', '#f7c948'],
      ['#fde08c', '#f79a86'],
    ],
  },
  grass: {
    iris: '#c9702e',
    shades: [
      ['#9ccb55', '#4f9a52'],
      ['#6cab5c', '#f2cb57'],
      ['#b8d47c', '#ef8596'],
    ],
  },
  water: {
    iris: '#2f62b0',
    shades: [
      ['#7fc3ec', '#4a7fd4'],
      ['#5a9be0', '#a5e6ee'],
      ['#62c2cc', '#f79a86'],
    ],
  },
  electric: {
    iris: '#3d9fd9',
    shades: [
      ['#4f78b8', '#fbd83e'],
      ['#f2cf4e', '#4f66b0'],
      ['#58b5c4', '#fbd83e'],
    ],
  },
  ground: {
    iris: '#4f93bd',
    shades: [
      ['#c99a62', '#8a5a3c'],
      ['#ac6d45', '#e5c080'],
      ['#dcb480', '#c2653f'],
    ],
  },
  metal: {
    iris: '#f2a93c',
    shades: [
      ['#9aa9ba', '#d9823f'],
      ['#bcc6d0', '#62778f'],
      ['#7f8ea3', '#e5b84e'],
    ],
  },
  wind: {
    iris: '#3d78c9',
    shades: [
      ['#a5e0cc', '#58aeb8'],
      ['#c9e6f2', '#6fb8a8'],
      ['#8ed9c4', '#f5f0dc'],
    ],
  },
  combat: {
    iris: '#e9a63c',
    shades: [
      ['#c4643f', '#f2d9a8'],
      ['#d98c62', '#a83a34'],
      ['#a8584a', '#f2b84e'],
    ],
  },
  mind: {
    iris: '#7b52c4',
    shades: [
      ['#f5a5c4', '#9a68c4'],
      ['#c9a5e8', '#f58cb4'],
      ['#e884b4', '#7fd0c0'],
    ],
  },
  dark: {
    iris: '#f9d65c',
    shades: [
      ['#655b7e', '#b59ae3'],
      ['#535d8e', '#e8697a'],
      ['#6b5a6e', '#6fdccd'],
    ],
  },
  dragon: {
    iris: '#f7c552',
    shades: [
      ['#6f7fdc', '#f7a04c'],
      ['#3ca094', '#e8604f'],
      ['#8a6fd0', '#6fd4c0'],
    ],
  },
  normal: {
    iris: '#8a5a30',
    shades: [
      ['#e5c79a', '#b5734a'],
      ['#f3e6d0', '#c98a5c'],
      ['#c9a488', '#7d5c48'],
    ],
  },
  toxin: {
    iris: '#b5e04f',
    shades: [
      ['#a468b8', '#b5e04f'],
      ['#8f6fc4', '#e884c4'],
      ['#a8b84f', '#94489f'],
    ],
  },
};

/** A line's coat deepens as it grows. */
export function paletteOf({ types: [first = 'normal', second], look, stage }: Species): Palette {
  const { iris, shades } = COATS[first];
  const [coat, accent] = shades[look % shades.length] ?? shades[0];
  return {
    name: first,
    coat: stage === 1 ? lighter(coat, 0.1) : blend(coat, accent, stage > 2 ? 0.14 : 0),
    belly: blend(coat, '#fffaea', 0.8),
    accent: second ? TYPE_COLOURS[second] : accent,
    iris,
  };
}
