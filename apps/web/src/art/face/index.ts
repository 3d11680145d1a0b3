// A person's face: the parts that its number gives, and their picture.
import { chosenParts, FACE_PARTS, type FaceParts, pick, seededRandom } from '@monster-trainer/engine/core';
import { darker } from '../colour.ts';
import { oval, puff } from '../paths.ts';
import { at, flat, GOLD, INK, line, paired, pen, shaded, shape, svg, times, tube, WHITE } from '../svg.ts';
import { HATS } from './hats.ts';

type ByPart<Part extends keyof FaceParts, T = string> = Record<FaceParts[Part], T>;

export const SKINS: ByPart<'skin'> = {
  pale: '#fbdcbc',
  fair: '#f1c296',
  tan: '#dda46f',
  bronze: '#bd8050',
  brown: '#96603c',
  deep: '#7a4d35',
  ebony: '#63412f',
  green: '#9cc47a',
  blue: '#93b8e0',
};

export const HAIR_COLOURS: ByPart<'hairColour'> = {
  black: '#40302e',
  brown: '#744529',
  ginger: '#c9622f',
  blond: '#e9c066',
  white: '#ddd8d2',
  blue: '#4f6fb5',
  magenta: '#b5508a',
  grey: '#8f8a86',
  green: '#57a86b',
  purple: '#8459cf',
  pink: '#f59fb8',
  red: '#cf3b36',
};

export const CLOTH: ByPart<'coat'> = {
  red: '#d65a43',
  blue: '#5387c9',
  teal: '#3fa59b',
  purple: '#8f5fb0',
  yellow: '#e3a93a',
  green: '#6cab4f',
  pink: '#e57fa5',
  black: '#4d4150',
  white: '#f3ede4',
  brown: '#94643f',
  orange: '#f28522',
};

const BACKS: ByPart<'hair'> = {
  short: '',
  curly: puff(0, -7, 26, 24, 10, 1.2),
  long: 'M-24-8C-24-34 24-34 24-8l4 34H-28Z',
  bunches: oval(-26, 6, 8, 14) + oval(26, 6, 8, 14),
  bun: oval(0, -29, 10),
  ponytail: 'M10-22C24-42 44-24 36 0 34 10 36 18 40 22 22 22 20 0 20-10Z',
  braids: times(8, (knot) => oval(knot % 2 ? 25 : -25, Math.floor(knot / 2) * 9 + 2, 6, 5.5)),
  bob: 'M-25-8C-25-34 25-34 25-8Q33 14 22 20H-22Q-33 14-25-8Z',
  locs: times(6, (loc) =>
    oval((loc % 2 ? 1 : -1) * (30 - Math.floor(loc / 2) * 5), 6 - Math.floor(loc / 2) * 2, 3.6, 21),
  ),
};

const FRINGES: ByPart<'fringe'> = {
  swept: 'M-22 0C-28-34 28-34 22 0Q16-6 10-15-4-4-22 0Z',
  spiky: 'M-22 0l-6-16 8-1-2-12 11 4 7-10 7 9 12-4-1 10 6 4-5 16-6-12-8 3-6-5-10 5Z',
  straight: 'M-22 2C-28-34 28-34 22 2L18-9H-18Z',
  curls: puff(0, -18, 18, 7, 8),
  parted: 'M-22 4C-30-35 30-35 22 4Q16-10 0-17-16-10-22 4Z',
  cropped: 'M-21-3C-24-32 24-32 21-3L16-13Q0-17-16-13Z',
  mohawk: 'M-6-14l-6-18 6 2 1-11 5 5 5-6 2 11 6-1-7 18Q0-10-6-14Z',
  bald: '',
};

const EYE = flat(oval(-9, 3, 2.8, 3.6), INK) + flat(oval(-8.2, 1.8, 1.1), WHITE);
const both = (eye: string): string => eye + at(18, 0, eye);

const EYES: ByPart<'eyes'> = {
  open: both(EYE),
  wink: EYE + line('M5 4q4-4 8 0', 2.2),
  lashes: both(EYE) + paired(line('M-11 1l-4-2M-12 3l-3 0', 1.4)),
  happy: paired(line('M5 4q4-5 8 0', 2.2)),
  sleepy: both(flat('M-12 3a3 3.4 0 0 0 6 0Z', INK) + line('M-13 2.6h8', 1.8)),
  wide: both(pen(1.4, shape(oval(-9, 3, 4.6), WHITE)) + flat(oval(-8.6, 3, 2.3), INK)),
};

const BROWS: ByPart<'brows'> = { stern: 'M-13-5l8 3', arched: 'M-13-3q4-4 8-1', level: 'M-13-4h8' };

const MOUTHS: ByPart<'mouth'> = {
  smile: line('M-5 14q6 4 11-2', 2),
  grin: shape('M-7 12H7C5 20-5 20-7 12Z', WHITE),
  frown: line('M-4 15q4-2 8 0', 2),
  laugh: shape('M-5 12H5C5 21-5 21-5 12Z', '#b8474a'),
  smirk: line('M-3 15q6 1 9-3M5 11l3 2', 1.8),
  lipstick: pen(1.2, shape('M-6 14Q-3 10 0 12 3 10 6 14 0 20-6 14Z', '#d9364f'), line('M-6 14H6', 1)),
};

const EXTRAS: ByPart<'extra', (skin: string) => string> = {
  none: () => '',
  glasses: () => paired(flat(oval(-9, 3, 7), WHITE, 0.3) + line(oval(-9, 3, 7), 1.7)),
  freckles: (skin) => paired(line('M-14 9v.1m3 2v.1m-5 1v.1', 1.4, darker(skin, 0.5))),
  shades: () =>
    paired(shape('M-18-1H-2Q-2 9-10 9-18 9-18-1Z', '#3a3342') + line('M-14 4l3-3', 1.2, WHITE)) + line('M-21-1H21', 2),
  eyepatch: () => line('M-20-9L21 5', 1.8) + shape(oval(9, 3, 6), '#3a3342'),
  scar: () => line('M14-3l-4 16M10 9l4 2M9 12l4 1', 1.5, '#a8423f'),
  earrings: () => paired(line(oval(-22, 12, 3.4), 3.6) + line(oval(-22, 12, 3.4), 1.6, GOLD)),
  monocle: () => tube(oval(9, 3, 6.5), 1.2, GOLD, 0.8) + line('M15 6q4 10 1 20', 1, GOLD),
};

const MOUSTACHE = (hair: string): string => paired(shape('M0 9Q-8 6-14 12-6 16 0 11Z', hair));

/** What lies under the mouth. */
const BEARDS: ByPart<'beard', (hair: string) => string> = {
  none: () => '',
  moustache: () => '',
  full: (hair) => shape('M-21 3Q-24 32 0 32 24 32 21 3 18 13 10 10 0 7-10 10-18 13-21 3Z', hair),
  goatee: (hair) => shape('M-6 20Q0 22 6 20 5 28 0 31-5 28-6 20Z', hair),
  stubble: (hair) => flat('M-20 7Q-16 24 0 24 16 24 20 7 10 12 0 9-10 12-20 7Z', hair, 0.35),
  long: (hair) => shape('M-21 3Q-24 30 0 48 24 30 21 3 18 13 10 10 0 7-10 10-18 13-21 3Z', hair),
};

const COLLARS: ByPart<'collar'> = {
  kerchief: 'M-15 22H15L12 31 0 42-12 31Z',
  scarf: 'M-15 21H15v10H9v14H1V31H-15Z',
  lapels: 'M0 24l-13 0-4 11L0 30l17 5-4-11Z',
};

/** What a seed picks its hair and hat from. */
export interface Wardrobe {
  hair: FaceParts['hairColour'][];
  hats: FaceParts['hat'][];
}

const RIVALS: Wardrobe = {
  hair: ['black', 'black', 'brown', 'ginger', 'blond', 'white', 'blue', 'magenta'],
  hats: ['none', 'none', 'cap', 'sunhat', 'beanie', 'goggles', 'beret'],
};

/** The order and the reach of a seed's draws are fixed: changing them changes stored faces. */
export function faceParts(face: number, wardrobe = RIVALS): FaceParts {
  const chosen = chosenParts(face);
  if (chosen) return chosen;
  const random = seededRandom(face);
  const one = <const T>(items: readonly T[], reach = items.length): T => pick(random, items.slice(0, reach));
  const [skin, hairColour, coat] = [one(FACE_PARTS.skin, 6), one(wardrobe.hair), one(FACE_PARTS.coat, 7)];
  const drawn = {
    trim: one(
      FACE_PARTS.trim.filter((cloth) => cloth !== coat),
      6,
    ),
    hair: one(FACE_PARTS.hair, 5),
    fringe: one(FACE_PARTS.fringe, 4),
    hat: one(wardrobe.hats),
    eyes: one(['open', 'open', 'open', 'wink']),
    brows: one(FACE_PARTS.brows, 3),
    mouth: one(FACE_PARTS.mouth, 4),
  };
  const extra = one(['none', 'none', 'none', 'glasses', 'moustache', 'freckles']);
  const whiskered = extra === 'moustache';
  const collar = one(FACE_PARTS.collar, 3);
  return {
    skin,
    hairColour,
    coat,
    ...drawn,
    extra: whiskered ? 'none' : extra,
    beard: whiskered ? extra : 'none',
    collar,
  };
}

/** A head about the origin, with `shoulders` between its hair and its chin. */
export function headOf(parts: FaceParts, shoulders: string): string {
  const [skin, hair] = [SKINS[parts.skin], HAIR_COLOURS[parts.hairColour]];
  const covered = parts.hat === 'headscarf' || parts.hat === 'turban';
  const locks = (d: string, depth: number) => (d && !covered ? shaded(d, hair, depth) : '');
  const features = [
    BEARDS[parts.beard](hair),
    EYES[parts.eyes],
    paired(line(BROWS[parts.brows], 2.2)),
    line('M0 6q3 2 0 3', 1.5),
    MOUTHS[parts.mouth],
    ['moustache', 'full', 'long'].includes(parts.beard) ? MOUSTACHE(hair) : '',
    EXTRAS[parts.extra](skin),
  ];
  return [
    locks(BACKS[parts.hair], 4),
    shoulders,
    paired(shape(oval(-21, 4, 4, 5), skin)),
    shaded(oval(0, 1, 21, 23), skin, 3, paired(flat(oval(-14, 10, 4, 2.6), '#f0666c', 0.35))),
    pen(1.8, ...features),
    locks(FRINGES[parts.fringe], 3),
    HATS[parts.hat](CLOTH[parts.trim]),
  ].join('');
}

export const collarOf = ({ collar, trim }: FaceParts): string => shape(COLLARS[collar], CLOTH[trim]);

export const bustOf = (parts: FaceParts): string =>
  headOf(parts, shaded('M-34 52C-34 18 34 18 34 52Z', CLOTH[parts.coat], 5) + collarOf(parts));

export const faceSvg = (face: number, wardrobe?: Wardrobe): string =>
  svg(96, 96, 2.4, at(48, 46, bustOf(faceParts(face, wardrobe))));
