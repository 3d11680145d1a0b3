// Noses and mouths, placed for a head whose middle is the origin.
import { blend, darker, isBlack, lighter } from '../../colour.ts';
import { oval } from '../../paths.ts';
import { at, clipped, flat, INK, line, paired, pen, shaded, shape, tube, WHITE } from '../../svg.ts';
import { taper } from '../curve.ts';
import { type Muzzle, takesFangs } from '../genes.ts';
import { IVORY, type Kit, PINK, weaponGrowth } from '../kit.ts';

const THROAT = '#7d2a3a';
const HORN = '#f7b63f';

const isGaping = ({ mood }: Kit): boolean => mood === 'fierce' || mood === 'hurt';

/** Fangs grow with Attacking on every creature, and hugely on those that have no horns. */
function teeth(kit: Kit, spread: number, y: number): string {
  if (!takesFangs(kit.muzzle)) return '';
  const attacking = weaponGrowth(kit);
  if (kit.weapon === 'tusks') {
    const tusk = shape('M-4 3Q14 6 13-20 7-8-3-6Z', IVORY);
    const scale = 0.6 + attacking * 0.65;
    return paired(at(spread + 3, y + 3, pen(2.6 / scale, tusk), scale, 24));
  }
  const length = kit.weapon === 'fangs' ? 5 + Math.min(attacking, 1.2) * 18 : attacking < 0.45 ? 0 : 3 + attacking * 5;
  const half = 2.4 + length * 0.1;
  const fang = `M${spread - half} ${y + 1}q0 ${length * 0.6} ${half * 0.8} ${length}q${half * 1.2} ${-length * 0.4} ${half * 1.2} ${-length - 2}Z`;
  return length > 0 ? pen(2.2, paired(shape(fang, WHITE))) : '';
}

function mouth(kit: Kit, x: number, y: number, half: number, cleft = false): string {
  const { mood } = kit;
  const sag = cleft ? 3 : half * 0.22;
  const lip = cleft
    ? `M${-half} 0Q${-half / 2} 8 0 0Q${half / 2} 8 ${half} 0`
    : `M${-half} 0Q0 ${half * 0.6} ${half} 0`;
  const gape = (d: string) => flat(d, THROAT) + clipped(d, flat(oval(-1, 18, half * 0.6, 8), PINK)) + shape(d, 'none');
  const tongue = shape(`M-5 ${sag + 1}v7c0 8 11 8 11 0v-7Z`, PINK);
  const cheery =
    kit.look % 3 === 0 &&
    gape(
      `M${-half * 0.75} ${sag * 0.7}Q0 ${sag * 1.6} ${half * 0.75} ${sag * 0.7}C${half * 0.6} 22 ${-half * 0.6} 22 ${-half * 0.75} ${sag * 0.7}Z`,
    );
  const resting = (kit.dress.tongueOut ? tongue : cheery || '') + line(lip, 3);
  const lips = {
    idle: resting,
    blink: resting,
    fierce: gape(`M${-half - 2} 0Q0 ${sag} ${half + 2} 0C${half} 26 ${-half} 26 ${-half - 2} 0Z`),
    hurt: gape(`M${-half * 0.8} 12C${-half * 0.7} -2 ${half * 0.7} -2 ${half * 0.8} 12Q0 16 ${-half * 0.8} 12Z`),
    fainted: tongue + line(`M${-half} ${sag + 2}Q0 ${sag - 2} ${half} ${sag + 2}`, 3),
  };
  return at(
    x,
    y,
    pen(2.8, lips[mood]) +
      teeth(kit, Math.max(kit.weapon === 'fangs' ? 10 : 8, half * 0.66), mood === 'fierce' ? 1 : sag * 0.8),
  );
}

const nose = (x: number, y: number, scale: number, colour = INK): string =>
  at(
    x,
    y,
    pen(2.2, shape('M-6-3Q0-6 6-3 6 2 0 4-6 2-6-3Z', colour)) + flat(oval(1.5, -2, 2.2, 1.1), WHITE, 0.8),
    scale,
  );

const nostrils = (x: number, y: number, gap: number, size = 1.6): string =>
  flat(oval(x - gap, y, size, size * 1.3) + oval(x + gap, y - 0.5, size * 0.9, size * 1.2), INK);

const whiskers = line('M-14 17l-17-1M-13 22l-15 5M46 14l13-4M46 19l13 2', 2);

function beak(kit: Kit, upper: string, lower: string, colour = HORN): string {
  const jaw = at(5, 17, shape(lower, darker(colour, 0.2)), 1, isGaping(kit) ? 26 : 0);
  const throat = isGaping(kit) ? shape('M5 16L26 16 22 30Z', THROAT) : '';
  return pen(3.2, throat, jaw, shaded(upper, colour, 3), line('M17 8q6-1 10 2', 2.4, WHITE, 0.7));
}

const MUZZLES: Record<Muzzle, (kit: Kit) => string> = {
  dog: (kit) =>
    (kit.mood === 'idle' || kit.mood === 'blink'
      ? pen(2.8, shape('M24 30v13c0 13 19 13 19 0V30Z', PINK)) + line('M33.5 38v8', 1.8, darker(PINK, 0.4))
      : '') +
    pen(3.6, shaded('M2 24C0 10 16 9 28 8 44 4 64 4 65 18 66 32 54 38 42 34 30 42 4 40 2 24Z', kit.belly, 3)) +
    (kit.mood === 'idle' || kit.mood === 'blink'
      ? line('M52 18Q52 30 42 33Q24 36 13 24', 2.8) +
        at(36, 31, teeth({ ...kit, grown: { ...kit.grown, attacking: kit.grown.attacking * 0.4 } }, 14, 0))
      : mouth(kit, 33, 24, 17)) +
    nose(54, 13, 1.9),
  cat: (kit) =>
    flat(oval(12, 19, 19, 13), kit.belly) +
    line('M-12 15l-34-5M-12 21l-32 6M38 14l26-6M38 20l25 4', 2, isBlack(kit.coat) ? WHITE : INK) +
    mouth(kit, 12, 17, 12, true) +
    nose(12, 12, 0.9, PINK),
  horse: (kit) =>
    flat(oval(60, 30, 3, 4.6) + oval(75, 25, 2.2, 3.8), INK) +
    at(54, 43, mouth({ ...kit, look: 1 }, 0, 0, 14), 0.85, 8),
  toothy: (kit) =>
    nostrils(13, 9, 4) +
    (isGaping(kit) || kit.mood === 'fainted'
      ? mouth(kit, 10, 16, 26)
      : pen(2.8, shape('M-18 14Q10 22 40 13C34 40-10 42-18 14Z', WHITE)) +
        line('M-14 21l7 7 5-8 7 10 6-9 6 9 6-10 5 7 7-9', 2)),
  forked: (kit) =>
    nostrils(15, 10, 4) +
    tube('M14 22Q18 36 34 35l9-5M34 35l8 6', 3, '#e8495f', 1.8) +
    mouth({ ...kit, look: 1 }, 10, 16, 22),
  mandibles: (kit) =>
    mouth(kit, 11, 17, 9) +
    at(
      11,
      24,
      pen(3, paired(at(14, 0, shaded('M-3-4C14-6 16 16-8 24 2 14 0 8-6 4Z', IVORY, 2), 1, isGaping(kit) ? -24 : 0))),
    ),
  hook: (kit) =>
    pen(
      3,
      isGaping(kit) ? shape(oval(10, 25, 8, 10), THROAT) : '',
      shaded('M1 11Q10 2 20 11 19 23 10 31 2 22 1 11Z', HORN, 3),
    ),
  smile: (kit) => mouth(kit, 11, 16, 11),
  grin: (kit) => nostrils(13, 10, 4) + mouth(kit, 10, 16, 24),
  button: (kit) => flat(oval(12, 19, 19, 13), kit.belly) + mouth(kit, 12, 17, 12, true) + nose(12, 12, 0.9),
  buck: (kit) =>
    flat(oval(12, 19, 20, 13), kit.belly) +
    whiskers +
    mouth(kit, 12, 17, 15, true) +
    pen(2.2, shape('M7 21l5-3 5 3v9h-10ZM12 19v10', WHITE)) +
    nose(12, 12, 1, PINK),
  snout: (kit) =>
    flat('M-8 22Q-2 8 18 8L53 8C60 24 36 38 12 36Q-6 34-8 22Z', kit.belly) +
    line('M24 8Q40 9 53 7C60 24 40 37 18 37', 3.6) +
    mouth(kit, 24, 21, 14) +
    nose(52, 10, 1.2),
  shrew: (kit) =>
    flat('M-6 22Q0 9 20 9L58 4V16Q44 36 14 37-4 34-6 22Z', kit.belly) +
    line('M26 9Q42 9 57 4M59 15Q46 34 22 37', 3.6) +
    mouth(kit, 20, 22, 11) +
    pen(3.2, shape(oval(59, 8, 8.5, 7.5), PINK)) +
    flat(oval(61, 5, 2.6, 2), WHITE) +
    line('M39 16v.1M44 19v.1M45 14v.1', 2.2),
  hog: (kit) =>
    mouth(kit, 13, 26, 16) +
    pen(3.2, shaded(oval(17, 15, 15, 10.5), blend(kit.belly, PINK, 0.65), 3)) +
    nostrils(18, 15, 5, 2.6),
  broad: (kit) =>
    pen(3.6, shaded('M-12 24C-12 6 10 9 22 8 44 4 56 12 55 26 53 48-12 50-12 24Z', lighter(kit.coat, 0.6), 4)) +
    nostrils(28, 17, 11, 2.6) +
    mouth(kit, 22, 26, 19),
  jaw: (kit) =>
    pen(
      3.6,
      shaded('M-14 22C-12 44 60 46 60 24Z', kit.belly, 3),
      shape('M18 9Q36 10 44 6C52-2 68 8 64 22Q30 32-14 22', kit.coat),
    ) +
    nostrils(53, 11, 4) +
    (isGaping(kit)
      ? mouth(kit, 24, 25, 20)
      : pen(2, shape('M18 27l4 6 4-6ZM29 27l4 5 3-6Z', WHITE)) + at(26, 24, teeth(kit, 20, 0))),
  trunk: (kit) =>
    mouth(kit, 12, 24, 17) +
    pen(3.6, shaded(taper([14, 8, 24, 52, 66, 48, 62, isGaping(kit) ? 0 : 14], 11, 7, 7), kit.coat, 3)) +
    line('M22 19l5-3M29 28l4-4', 2),
  barbel: (kit) =>
    mouth(kit, 11, 17, 15) + line('M-10 17C-22 16-22 34-34 32q-5-2-2-6M32 15C46 12 44 32 58 28q4-3 0-6', 2.6),
  beak: (kit) => beak(kit, 'M3 15C4 0 34-2 38 26Q24 16 3 15Z', 'M0-1Q8 16 24 2Z'),
  bill: (kit) => beak(kit, 'M3 16C2 0 56-2 72 26Q40 17 3 16Z', 'M0-1Q10 18 56 5Z', kit.accent),
  duck: (kit) => beak(kit, 'M0 18C4 2 22 4 30 10 40 14 58 8 57 18 54 28 14 26 0 18Z', 'M-2 1C4 18 42 16 44 4Z'),
};

export const muzzle = (kit: Kit): string => MUZZLES[kit.muzzle](kit);
