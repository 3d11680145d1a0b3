// The elemental touches: something on the head for each type, and its motif along the back and on the tail.
import type { Species, Type } from '@monster-trainer/engine/ichi';
import { type Dress, fitted } from '../../../../art/creature/kit.ts';
import { around, oval, puff } from '../../../../art/paths.ts';
import { at, BERRY, flat, GOLD, line, pen, shaded, shape, times, tube, WHITE } from '../../../../art/svg.ts';
import { MOTIFS } from '../elements.ts';

const worn = (type: Type, x: number, y: number, scale: number, turn = 0): string =>
  at(x, y, pen(3 / scale, MOTIFS[type]), scale, turn);

/** One motif on the crown, and two more beside it for each evolution. */
const crest = (type: Type, stage: number, size = 1): string =>
  times(stage * 2 - 1, (index) => {
    const out = stage - 1 - Math.floor(index / 2);
    const turn = out * (index % 2 ? 27 : -27);
    return worn(type, ...around(turn - 86, 42, 37), size * (0.8 + stage * 0.14 - out * 0.17), turn + 4);
  });

type Headwear = (stage: number) => Partial<Pick<Dress, 'behind' | 'front'>>;

const HEADWEAR: Record<Type, Headwear> = {
  fire: (stage) => ({ behind: crest('fire', stage, 1.15) }),
  light: (stage) => ({
    behind:
      stage > 1
        ? times(stage * 2, (ray) => worn('light', ...around(200 + (ray * 140) / (stage * 2 - 1), 66, 60), 0.5))
        : '',
    front: at(4, -58, tube(oval(0, 0, 18 + stage * 3, 6), 4, '#ffe070', 2.4), 1, -6),
  }),
  grass: (stage) => ({
    behind: worn('grass', 3, -38, 0.9, -38) + worn('grass', 5, -38, 1, 34) + (stage > 2 ? crest('grass', 3) : ''),
    front: stage > 1 ? pen(2.6, shape(puff(4, -42, 8, 7, 5, 2.1), '#f9b3c8'), shape(oval(4, -42, 5), GOLD)) : '',
  }),
  water: (stage) => ({ behind: crest('water', Math.min(2, stage), 0.95) }),
  electric: (stage) => ({ behind: crest('electric', stage, 1.1) }),
  ground: (stage) => ({ front: crest('ground', Math.min(2, stage), 0.72) }),
  metal: (stage) => ({
    behind: stage > 1 ? worn('metal', 4, -40, 0.5 + stage * 0.2) : '',
    front:
      pen(3, shaded('M-30-30Q2-56 36-30L30-22Q18-28 8-20-8-28-25-21Z', '#c9d4de', 3)) +
      line('M-16-31v.1M7-33v.1M24-31v.1', 4, '#5c6672'),
  }),
  wind: (stage) => ({ front: crest('wind', Math.min(2, stage), 0.8) }),
  combat: (stage) => ({
    behind: fitted(-42, -20, shape('M2 0Q-14-20-30-12-18 0 2 0-16 4-24 18-4 18 2 0Z', BERRY), 0.6 + stage * 0.25),
    front:
      pen(3, shape('M-40-27Q2-40 38-28L42-19Q2-30-45-16Z', BERRY)) + (stage > 1 ? worn('combat', 9, -21, 0.55) : ''),
  }),
  mind: (stage) => ({
    behind: times(stage * 2 - 2, (orb) =>
      pen(2.6, shaded(oval(...around(215 + (orb * 110) / (stage * 2 - 3), 70, 68), 7), '#fbc9e4', 2)),
    ),
    front: worn('mind', 9, -21, 0.55 + stage * 0.1),
  }),
  dark: (stage) => ({ front: worn('dark', 9, -22, 0.5 + stage * 0.13, -30) }),
  dragon: (stage) => ({ behind: crest('dragon', stage, 0.9) }),
  normal: (stage) => ({
    behind: fitted(
      0,
      34,
      shaded('M-34-4H36Q26 16 6 28-20 18-34-4Z', '#d65a43', 3, line('M-10 13v.1M6 19v.1M18 12v.1', 4, WHITE)),
      0.9 + stage * 0.08,
    ),
  }),
  toxin: (stage) => ({
    behind: crest('toxin', Math.min(2, stage), 0.85),
    front: flat(oval(-30, -14, 5) + oval(-20, -25, 3.4) + oval(-36, -3, 2.6), '#b5e04f'),
  }),
};

/** The others keep the armour that their look gives them. */
const ON_THE_BACK: Type[] = ['fire', 'grass', 'electric', 'ground', 'metal', 'wind', 'dragon', 'toxin'];

const BRACELET = times(7, (bead) =>
  pen(2, shape(oval(...around(138 - bead * 16, 40, 45), 5.5), ['#f0604f', '#ffe27a', '#5ab0f0'][bead % 3] ?? WHITE)),
);

export function dressOf({ types: [first = 'normal', second = first], stage }: Species, bracelet: boolean): Dress {
  const { behind = '', front = '' } = HEADWEAR[first](Math.min(3, stage));
  const plate = [second, first].find((type) => ON_THE_BACK.includes(type));
  return {
    behind,
    front: front + (bracelet ? BRACELET : ''),
    plate: plate ? pen(3.2, MOTIFS[plate]) : null,
    tip: second === 'normal' || second === 'combat' ? null : worn(second, 0, 0, 1.1),
  };
}
