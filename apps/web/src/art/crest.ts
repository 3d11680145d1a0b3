// A club's crest: a shield whose colours, division and charge all follow from the club's id.
import { COUNTERS, pick, seededRandom } from '@monster-trainer/engine/core';
import { darker, lighter } from './colour.ts';
import { COUNTER_COLOURS } from './counter.ts';
import { oval, star } from './paths.ts';
import { PAW } from './paw.ts';
import { at, CREAM, flat, GOLD, paired, shaded, shape, svg } from './svg.ts';

const RIM = 'M0 4Q24 16 54 12V62C54 96 28 114 0 126-28 114-54 96-54 62V12Q-24 16 0 4Z';
const FIELD = 'M0 13Q22 23 46 21V62C46 91 24 106 0 117-24 106-46 91-46 62V21Q-22 23 0 13Z';

const DIVISIONS = [
  'M0 0H60V130H0Z',
  'M0 0H60V62H-60V130H0Z',
  'M-60 0L60 130H-60Z',
  'M-60 104L0 50 60 104V130H-60Z',
  'M-16 0H16V130H-16Z',
  'M-60 0L0 62 60 0ZM-60 130L0 62 60 130Z',
  'M-60 62q10-12 20 0t20 0 20 0 20 0 20 0 20 0V130H-60Z',
];

export function crestSvg(id: string): string {
  const random = seededRandom(Number.parseInt(id.slice(0, 7), 16));
  const colour = COUNTER_COLOURS[pick(random, COUNTERS)];
  const division = flat(pick(random, DIVISIONS), pick(random, [CREAM, darker(colour), lighter(colour)]));
  const parts = [
    shaded(RIM, GOLD, 5),
    shaded(FIELD, colour, 6, division),
    shaded(oval(0, 64, 25), CREAM, 3),
    at(0, 65, flat(PAW, darker(colour)), 1.1),
    paired(shape(star(-31, 35, 5, 8, 4), GOLD)),
  ];
  return svg(116, 130, 3, at(58, 0, parts.join('')));
}
