// A person's face is one number, so it goes wherever a character's `look` does. A small number seeds every part. From
// `CHOSEN_FACES` up, the number spells out the parts. A list may grow at its end, up to its room, and never changes order.
import type { Fields } from './fields.ts';

const CLOTH = [
  'red',
  'blue',
  'teal',
  'purple',
  'yellow',
  'green',
  'pink',
  'black',
  'white',
  'brown',
  'orange',
] as const;

export const FACE_PARTS = {
  skin: ['pale', 'fair', 'tan', 'bronze', 'brown', 'deep', 'ebony', 'green', 'blue'],
  hair: ['short', 'curly', 'long', 'bunches', 'bun', 'ponytail', 'braids', 'bob', 'locs'],
  fringe: ['swept', 'spiky', 'straight', 'curls', 'parted', 'cropped', 'mohawk', 'bald'],
  hairColour: [
    'black',
    'brown',
    'ginger',
    'blond',
    'white',
    'blue',
    'magenta',
    'grey',
    'green',
    'purple',
    'pink',
    'red',
  ],
  hat: [
    ...(['none', 'cap', 'sunhat', 'beanie', 'goggles', 'beret', 'stetson', 'whiteStetson', 'blackStetson'] as const),
    ...(['straw', 'topHat', 'bandana', 'miner', 'wizard', 'crown', 'pirate', 'headscarf', 'turban', 'flower'] as const),
  ],
  eyes: ['open', 'wink', 'lashes', 'happy', 'sleepy', 'wide'],
  brows: ['stern', 'arched', 'level'],
  mouth: ['smile', 'grin', 'frown', 'laugh', 'smirk', 'lipstick'],
  extra: ['none', 'glasses', 'freckles', 'shades', 'eyepatch', 'scar', 'earrings', 'monocle'],
  beard: ['none', 'moustache', 'full', 'goatee', 'stubble', 'long'],
  coat: CLOTH,
  trim: CLOTH,
  collar: ['kerchief', 'scarf', 'lapels'],
} as const;

export type FacePart = keyof typeof FACE_PARTS;
export type FaceParts = { [Part in FacePart]: (typeof FACE_PARTS)[Part][number] };

/** How many values each part has room for, from the number's lowest digit to its highest. */
const ROOM: Record<FacePart, number> = {
  skin: 16,
  hair: 16,
  fringe: 16,
  hairColour: 16,
  hat: 32,
  eyes: 8,
  brows: 4,
  mouth: 8,
  extra: 16,
  beard: 8,
  coat: 16,
  trim: 16,
  collar: 4,
};
const DIGITS = Object.entries(ROOM) as [FacePart, number][];

export const CHOSEN_FACES = 2 ** 46;
export const LAST_FACE = CHOSEN_FACES * 2 - 1;

export const faceFrom = (parts: FaceParts): number =>
  DIGITS.reduceRight(
    (face, [part, room]) => face * room + (FACE_PARTS[part] as readonly string[]).indexOf(parts[part]),
    1,
  );

/** Null for a face that is a seed. A digit past the end of its list stands for the first value. */
export function chosenParts(face: number): FaceParts | null {
  if (face < CHOSEN_FACES) return null;
  let rest = face;
  const parts = DIGITS.map(([part, room]) => {
    const digit = rest % room;
    rest = Math.floor(rest / room);
    return [part, FACE_PARTS[part][digit] ?? FACE_PARTS[part][0]];
  });
  return Object.fromEntries(parts);
}

/** The parser of a face. */
export const faceField = ({ int }: Pick<Fields, 'int'>) => int.min(0).max(LAST_FACE);

/** The face of somebody who has chosen none, such as a bot, follows from their name. */
export const faceOf = ({ name, face }: { name: string; face?: number | null }): number =>
  face ?? [...name].reduce((seed, letter) => (seed * 131 + (letter.codePointAt(0) ?? 0)) % 999_983, 7);
