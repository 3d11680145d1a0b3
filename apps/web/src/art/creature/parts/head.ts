// A head about 96 wide and 80 high, seen three-quarters on.
import { darker, isDark, lighter } from '../../colour.ts';
import { oval } from '../../paths.ts';
import { at, flat, group, line, mirrored, pen, shaded, shape, WHITE } from '../../svg.ts';
import { fitted, type Kit, markColour } from '../kit.ts';
import { type Piece, piece } from '../pieces.ts';
import { armourColour } from './armour.ts';
import { ear } from './ears.ts';
import { eyes } from './eyes.ts';
import { furryOutline, headFur } from './fur.ts';
import { horns } from './horns.ts';
import { muzzle } from './muzzles.ts';

const SKULLS: Record<Kit['skull'], string> = {
  round: oval(0, 0, 46, 41),
  cheeky: 'M0-40C26-40 43-24 45 0L55 10 46 14 50 23C34 44-30 46-54 24L-47 17-60 8-46-1C-44-24-26-40 0-40Z',
  wide: 'M0-37C34-37 52-16 52 8 52 32 26 39 0 39-28 39-53 32-53 8-53-16-34-37 0-37Z',
  pear: 'M2-42C28-42 39-26 42-6 58 18 44 41 2 41-44 41-60 18-42-6-38-26-24-42 2-42Z',
  boxy: 'M0-39C38-39 46-30 47 2 48 34 36 40 0 40-38 40-47 34-46 2-45-30-38-39 0-39Z',
  onion: 'M-4-54Q8-50 12-41C34-34 48-16 48 6 48 30 26 41 0 41-28 41-48 30-48 6-48-18-30-34-8-40Q-2-46-4-54Z',
};

/** A horse's long face is its skull, and not something stuck on one. */
const LONG_FACE =
  'M-2-40C22-42 38-28 46-12L76 14C90 30 80 54 58 54 44 54 34 46 22 40-10 46-42 30-42-2-42-26-24-39-2-40Z';

const FACE_MARKS: Partial<Record<Kit['marking'], (colour: string) => string>> = {
  striped: (colour) => flat('M-8-44l8 22 5-22 7 20 7-20ZM-60-8l26 6-26 6 22 6-22 6Z', colour),
  scaly: (colour) => line('M-38 0q5 8 10 0M-34 22q5 8 10 0M-22 28q5 8 10 0M-4-30q5 8 10 0M9-31q5 8 10 0', 2.4, colour),
  patched: (colour) => flat(oval(-26, -20, 24, 22), colour),
};

const MASKS: Record<Kit['mask'], (kit: Kit) => string> = {
  none: (kit) => FACE_MARKS[kit.marking]?.(markColour(kit)) ?? '',
  bib: (kit) => flat('M-62 14Q-30 2-10 12 10 2 30 10 46 4 62 10V50Q0 60-62 50Z', kit.belly),
  heart: (kit) => flat('M11-16C-4-38-34-24-31 4-30 30-6 42 12 42 34 42 50 26 48 0 46-28 22-34 11-16Z', kit.belly),
  blaze: (kit) => flat('M2-56h16Q12-6 28 14L34 42H-12L-4 14Q10-6 2-56Z', kit.belly),
  bandit: (kit) =>
    flat(
      'M-62-6Q-20-30 10-14 34-28 62-12V8Q34 16 11 4-20 22-62 8Z',
      markColour(kit, isDark(kit.coat) ? lighter(kit.coat, 0.5) : darker(kit.coat, 0.27)),
    ),
  cap: (kit) => flat('M-62 6Q-36-2-28-18-6-32 10-14 26-32 62-12V-60H-62Z', kit.accent),
  discs: (kit) =>
    line(oval(-10, -3, 24) + oval(28, -4, 20, 23), 5, darker(kit.coat, 0.3)) +
    flat(oval(-10, -3, 24), kit.belly) +
    flat(oval(28, -4, 20, 23), kit.belly),
  patch: (kit) => flat(oval(-18, -12, 27, 27), lighter(kit.accent, 0.2)),
};

const POSES = { idle: [0, 0], blink: [0, 0], fierce: [5, 0], hurt: [-12, -22], fainted: [14, -40] } as const;

/** A build whose head is its whole body passes that body as `skull`, with its paint. */
export function head(kit: Kit, x: number, y: number, scale = 1, skull?: { d: string; paint: string }): Piece {
  const [nod, droop] = POSES[kit.mood];
  const oneEar = at(0, 0, ear(kit), 1, droop - 22);
  const ears = group('transform="translate(27 -27) scale(.82 .95)"', mirrored(oneEar)) + at(-27, -25, oneEar);
  const blush = flat(oval(-24, 15, 8, 5.5) + oval(41, 12, 5, 4.5), '#f4626c', 0.42);
  const shine = line('M-28-24q6-7 15-9', 4, WHITE, 0.4);
  const long = kit.muzzle === 'horse' && !skull;
  const nose = long ? flat(oval(68, 40, 28, 27), kit.belly) : '';
  const paint = MASKS[kit.mask](kit) + (skull?.paint ?? '') + nose + blush + shine;
  // Wool frames a face, and shaggy fur is the face's own edge.
  const fur = skull ? null : furryOutline(kit, 0, 0, 47, 40);
  const framed = long || kit.fur === 'woolly';
  const outline = skull?.d ?? (long ? LONG_FACE : (!framed && fur) || SKULLS[kit.skull]);
  const helm =
    kit.stats.defending >= 11
      ? pen(3, shaded('M-14-38Q8-50 30-37 28-26 10-20-10-26-14-38Z', armourColour(kit), 3))
      : '';
  const tear = kit.mood === 'hurt' ? pen(2.4, shape('M-30 0c-16 2-18 14-10 15 7 0 8-8 10-15Z', '#a5e0fa')) : '';
  const drawing = [
    kit.dress.behind,
    headFur(kit),
    fur && framed ? at(-3, -5, shaded(fur, kit.coat), 1.08) : '',
    ears,
    shaded(outline, kit.coat, 6, paint),
    helm,
    kit.weapon === 'nasal' ? '' : horns(kit),
    kit.dress.front,
    eyes(kit),
    muzzle(kit.muzzle === 'horse' && skull ? { ...kit, muzzle: 'broad' } : kit),
    kit.weapon === 'nasal' ? horns(kit) : '',
    tear,
  ];
  if (skull) return piece('body', [x, y], fitted(x, y, drawing.join(''), scale, nod / 2));
  const size = scale * (1.1 - kit.age * 0.24);
  const slump = kit.mood === 'fainted' ? Math.max(0, Math.min(22, -y - 44 * size)) : 0;
  return piece(
    'head',
    [x - 6 * size, y + slump + 28 * size],
    fitted(x, y + slump, drawing.join(''), size, kit.tilt + nod),
  );
}
