// A head about 96 wide and 80 high, seen three-quarters on.
import { darker, isDark, lighter } from '../../colour.ts';
import { around, oval } from '../../paths.ts';
import { at, flat, group, line, mirrored, pen, shaded, shape, times, WHITE } from '../../svg.ts';
import { fitted, type Kit } from '../kit.ts';
import { armourColour } from './armour.ts';
import { ear } from './ears.ts';
import { eyes } from './eyes.ts';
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

const MASKS: Record<Kit['mask'], (kit: Kit) => string> = {
  none: (kit) =>
    kit.marking === 'striped'
      ? flat('M-8-44l8 22 5-22 7 20 7-20ZM-60-8l26 6-26 6 22 6-22 6Z', darker(kit.coat, 0.35))
      : '',
  bib: (kit) => flat('M-62 14Q-30 2-10 12 10 2 30 10 46 4 62 10V50Q0 60-62 50Z', kit.belly),
  heart: (kit) => flat('M11-16C-4-38-34-24-31 4-30 30-6 42 12 42 34 42 50 26 48 0 46-28 22-34 11-16Z', kit.belly),
  blaze: (kit) => flat('M2-56h16Q12-6 28 14L34 42H-12L-4 14Q10-6 2-56Z', kit.belly),
  bandit: (kit) =>
    flat(
      'M-62-6Q-20-30 10-14 34-28 62-12V8Q34 16 11 4-20 22-62 8Z',
      isDark(kit.coat) ? lighter(kit.coat, 0.5) : darker(kit.coat, 0.27),
    ),
  cap: (kit) => flat('M-62 6Q-36-2-28-18-6-32 10-14 26-32 62-12V-60H-62Z', kit.accent),
  patch: (kit) => flat(oval(-18, -12, 27, 27), lighter(kit.accent, 0.2)),
};

const LOCK = 'M-13 8C-17-8-9-18-9-30 6-24 17-10 13 8Z';

/** Wildness: a stray lock or two that grow into a mane, a crest or ragged cheeks. */
function fur(kit: Kit): string {
  const wild = kit.grown.wildness;
  if (wild <= 0) return '';
  const colour = kit.fur === 'whiskers' ? kit.belly : kit.mask === 'cap' ? lighter(kit.accent) : kit.accent;
  const size = 0.72 + wild * 0.4;
  const lock = (angle: number, scale = size) =>
    fitted(...around(angle, 43, 37), pen(3.4, shape(LOCK, colour)), scale, angle + 84);
  const count = (most: number) => Math.ceil(Math.min(1, wild) * most);
  if (kit.fur === 'crest') return times(count(4), (index) => lock(276 - index * 21, size * (1.15 - index * 0.1)));
  if (kit.fur === 'whiskers')
    return times(count(3), (index) => lock(174 - index * 21) + lock(8 + index * 19, size * 0.7));
  return times(count(10), (index) => lock(210 + (index % 2 ? -1 : 1) * Math.ceil(index / 2) * 24, size * 0.95));
}

const POSES = { idle: [0, 0], blink: [0, 0], fierce: [5, 0], hurt: [-12, -22], fainted: [14, -40] } as const;

/** A build whose head is its whole body passes that body as `skull`, with its paint. */
export function head(kit: Kit, x: number, y: number, scale = 1, skull?: { d: string; paint: string }): string {
  const [nod, droop] = POSES[kit.mood];
  const oneEar = at(0, 0, ear(kit), 1, droop - 22);
  const ears = group('transform="translate(27 -27) scale(.82 .95)"', mirrored(oneEar)) + at(-27, -25, oneEar);
  const blush = flat(oval(-24, 15, 8, 5.5) + oval(41, 12, 5, 4.5), '#f4626c', 0.42);
  const shine = line('M-28-24q6-7 15-9', 4, WHITE, 0.4);
  const paint = MASKS[kit.mask](kit) + (skull?.paint ?? '') + blush + shine;
  const helm =
    kit.stats.defending >= 11
      ? pen(3, shaded('M-14-38Q8-50 30-37 28-26 10-20-10-26-14-38Z', armourColour(kit), 3))
      : '';
  const tear = kit.mood === 'hurt' ? pen(2.4, shape('M-30 0c-16 2-18 14-10 15 7 0 8-8 10-15Z', '#a5e0fa')) : '';
  const drawing = [
    kit.dress.behind,
    fur(kit),
    ears,
    shaded(skull?.d ?? SKULLS[kit.skull], kit.coat, 6, paint),
    helm,
    horns(kit),
    kit.dress.front,
    eyes(kit),
    muzzle(kit),
    tear,
  ];
  if (skull) return fitted(x, y, drawing.join(''), scale, nod / 2);
  const slump = kit.mood === 'fainted' ? Math.max(0, Math.min(22, -y - 44 * scale)) : 0;
  return fitted(x, y + slump, drawing.join(''), scale, kit.tilt + nod);
}
