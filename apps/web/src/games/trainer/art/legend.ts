// What sets a legendary Monster apart: a coat that no other has, a starry hide and a halo.
import type { Palette } from '../../../art/creature/palettes.ts';
import { around, oval, star } from '../../../art/paths.ts';
import { flat, line, pen, shape, times, WHITE } from '../../../art/svg.ts';

const GILT = '#ffd24a';

const COATS: [Palette, ...Palette[]] = [
  { name: 'starlit indigo', coat: '#3f3a8c', belly: '#ffeaa6', accent: GILT, iris: '#7df3ff' },
  { name: 'moon-white', coat: '#f7f3ff', belly: '#c9ecff', accent: GILT, iris: '#9a4fe0' },
  { name: 'ember-red', coat: '#9c2340', belly: '#ffd98f', accent: GILT, iris: '#fff07a' },
  { name: 'deep jade', coat: '#14756b', belly: '#e6ffd6', accent: GILT, iris: '#ffb0e6' },
];

export const legendaryGenes = (look: number) =>
  ({ palette: COATS[look % COATS.length] ?? COATS[0], marking: 'starry' }) as const;

/** Drawn about the middle of the head. */
export const HALO =
  pen(3, shape(star(0, -12, 14, 84, 64), GILT)) +
  flat(oval(0, -12, 59), '#fff3bd') +
  line(oval(0, -12, 59), 2.5, '#d9992b') +
  times(14, (ray) => flat(oval(...around((ray * 360) / 14 - 90, 68, 68, 0, -12), 2.6), WHITE));
