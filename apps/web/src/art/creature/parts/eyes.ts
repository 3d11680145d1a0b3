import { darker, isBlack, lighter } from '../../colour.ts';
import { oval } from '../../paths.ts';
import { at, clipped, flat, group, INK, line, mirrored, pen, shape, WHITE } from '../../svg.ts';
import type { Kit } from '../kit.ts';

const SIZES = {
  glossy: [10.5, 13],
  bright: [12, 13.5],
  sleepy: [12, 12],
  beady: [6.5, 8],
  lashed: [10.5, 13.5],
  ringed: [11, 11],
  saucer: [15.5, 15.5],
  slit: [12.5, 12.5],
  glowing: [11, 11.5],
  three: [10, 11],
  single: [18, 18],
} as const;

const SHUT = {
  blink: 'M-10 2Q0 10 10 2',
  hurt: 'M-9-7L8 1-9 8',
  fainted: 'M-7-7L7 8M7-7L-7 8',
};

/** One eye, with the nose to its right. `side` is −1 for the eye that will be mirrored, so both look the same way. */
function eye(kit: Kit, side: number): string {
  const { eyes: style, mood, stats } = kit;
  const [rx, ry] = SIZES[style];
  const onBlack = isBlack(kit.coat) && kit.mask !== 'heart' && kit.mask !== 'discs';
  const ring = style === 'ringed' ? flat(oval(0, 0, 17), kit.accent) : '';
  if (mood !== 'idle' && mood !== 'fierce')
    return ring + at(0, 0, line(SHUT[mood], 4, onBlack ? WHITE : INK), style === 'single' ? 1.4 : 1);

  const wild = Math.min(1, kit.grown.wildness);
  const dark = style === 'glossy' || style === 'lashed' || style === 'beady';
  const slant = mood === 'fierce' ? 1 : stats.wildness >= 8 ? wild * 0.6 : 0;
  // The lid's height at the outer and inner corners.
  const [outer, inner] = slant ? [-ry * 1.05, ry * (slant * 1.15 - 1.1)] : style === 'sleepy' ? [-2, -3] : [-30, -30];
  const open = `M${-rx - 4} ${outer}L${rx + 4} ${inner}V30H${-rx - 4}Z`;
  const ball = oval(0, 0, rx, ry);
  const gaze = side * rx * 0.2;
  const inside = dark
    ? flat(oval(gaze * 0.3, ry * (0.45 - wild * 0.35), rx * 0.82, ry * (0.48 + wild * 0.35)), kit.iris) +
      flat(oval(gaze * 0.6, -ry * 0.1, rx * (0.72 - wild * 0.3), ry * 0.66), INK)
    : flat(oval(gaze, 1, rx * 0.72, ry * 0.76), kit.iris) +
      flat(oval(gaze * 1.2, 1, rx * (0.54 - wild * 0.24), ry * 0.56), INK);
  const pupil = { saucer: oval(gaze * 0.4, 0, rx * 0.56), slit: oval(gaze * 0.6, 0, 3, ry * 0.8) };
  const lit =
    style === 'glowing'
      ? flat(ball, kit.iris) + flat(oval(0, 0, rx * 0.6), lighter(kit.iris, 0.75))
      : (style === 'saucer' || style === 'slit') && flat(ball, lighter(kit.iris, 0.15)) + flat(pupil[style], INK);
  const halo = style === 'glowing' ? flat(oval(0, 0, 17), kit.iris, 0.35) : '';
  const rim = onBlack && dark ? line(ball, 6, lighter(kit.coat, 0.6)) : '';
  const glints =
    flat(oval(side * rx * 0.36, -ry * (slant || style === 'sleepy' ? 0.05 : 0.34), rx * 0.32), WHITE) +
    flat(oval(-side * rx * 0.25, ry * 0.42, rx * 0.14), WHITE);
  const eyeball = flat(ball, dark ? INK : WHITE) + clipped(ball, lit || inside, glints) + pen(2.8, shape(ball, 'none'));
  const lid = style === 'sleepy' && !slant ? pen(2.8, shape(ball, darker(kit.coat, 0.15))) : '';
  const brow = outer > -30 ? line(`M${-rx - (slant ? 0 : 1)} ${outer + slant}L${rx + 1} ${inner - slant}`, 3.8) : '';
  const lashes = style === 'lashed' ? line('M-9-6l-7-3M-7-10l-5-6', 3) : '';
  return ring + halo + lid + clipped(open, rim, eyeball) + brow + lashes;
}

export function eyes(kit: Kit): string {
  const scar = kit.stats.wildness >= 11 ? line('M-27-20l9 13M-27-11l7-5', 2.4, darker(kit.coat, 0.55)) : '';
  if (kit.eyes === 'single') return scar + at(11, -9, eye(kit, 1));
  const third = kit.eyes === 'three' ? at(10, -24, eye(kit, 1), 0.8) : '';
  return (
    scar +
    third +
    at(-9, -4, eye(kit, 1)) +
    group('transform="translate(28 -5) scale(.84 .95)"', mirrored(eye(kit, -1)))
  );
}
