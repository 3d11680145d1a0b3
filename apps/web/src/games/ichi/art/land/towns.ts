// The twelve settlements of a deck, each about 170 wide and standing on the origin.
import type { Land } from '@monster-trainer/engine/ichi';
import { darker } from '../../../../art/colour.ts';
import {
  arch,
  BLUE,
  flag,
  lantern,
  PLUM,
  RED,
  SAND,
  TEAL,
  tower,
  wall,
  wheel,
} from '../../../../art/land/buildings.ts';
import { GLOW, pine, STONE, WOOD } from '../../../../art/land/nature.ts';
import { box, oval, puff } from '../../../../art/paths.ts';
import { at, CREAM, flat, GOLD, INK, line, shaded, shape, times, tube, WHITE } from '../../../../art/svg.ts';
import { adit, cactus, fence, TIMBER, tent, wagon, windpump } from './wilds.ts';

const IRON = '#5c5866';
const pane = (x: number, y: number): string => shape(box(x - 4, y, 8, 10), GLOW);
const boards = (half: number, height: number, paint: string, gap = 7): string =>
  line(
    times(Math.floor((height - 1) / gap), (row) => `M${1 - half} ${-gap * (row + 1)}h${half * 2 - 2}`),
    0.8,
    darker(paint, 0.4),
  );
const smoke = (x: number, y: number): string => flat(puff(x, y, 7, 5, 6) + puff(x + 12, y - 13, 10, 7, 6), WHITE, 0.85);

/** A shop with a false front. */
const store = (paint: string, height = 54): string =>
  shape(`M-22 0V${-height}h10v-7h24v7h10V0Z`, paint) +
  boards(22, height, paint) +
  shape(box(-14, 4 - height, 28, 9), CREAM) +
  line(`M-9 ${8.5 - height}h18`, 2, WOOD) +
  (height > 60 ? pane(-10, 19 - height) + pane(10, 19 - height) : '') +
  shape(box(-5, -18, 10, 18), WOOD) +
  pane(-14, -17) +
  pane(14, -17) +
  shaded('M-22-30h44l5 9h-54Z', CREAM, 1, line('M-18-31l-3 11M-6-31l-1 11M6-31l1 11M18-31l3 11', 5, darker(paint)));
const barn = (paint: string): string =>
  shape('M-30 0v-34l10-18L0-62 20-52l10 18V0Z', paint) +
  tube('M-33-31l12-22L0-64 21-53l12 22', 3, CREAM, 1.4) +
  line('M-13 0v-26h26V0ZM-13-26L13 0M13-26L-13 0', 2.4, CREAM) +
  pane(0, -47);
const silo =
  wall(0, 0, 12, 70, '#c9d4de') + boards(12, 70, '#c9d4de', 12) + shaded('M-13-70C-13-90 13-90 13-70Z', RED, 3);
const tank =
  line('M-13 0l3-50M13 0l-3-50M-12-6L11-28H-11L10-48', 2.2) +
  at(0, -48, wall(0, 0, 16, 26, TIMBER) + boards(16, 26, TIMBER, 9) + shaded('M-19-26L0-39 19-26Z', IRON, 2));
const cabin = (roof: string): string =>
  wall(13, -30, 4, 18, STONE) +
  wall(0, 0, 24, 26, '#b57c4c') +
  boards(24, 26, '#b57c4c', 5) +
  shape(box(-13, -18, 11, 18), '#6b4632') +
  pane(11, -19) +
  shaded('M-30-24L-16-43H16L30-24Z', roof, 3);
const adobe = (half: number, height: number): string =>
  shaded(box(-half, -height, half * 2, height, 4), SAND, 3) +
  line(
    times(Math.floor(half / 4), (beam) => `M${beam * 8 + 5 - half} ${6 - height}v.1`),
    3,
    WOOD,
  ) +
  arch(-half / 3, 0, 4, 14, TEAL) +
  pane(half / 2, 11 - height);
const engine =
  smoke(24, -54) +
  shape('M17-28l-4-17h16l-4 17Z', IRON) +
  shaded(box(-14, -31, 46, 20, 7), '#3f7f6c', 3, line('M2-31v20M16-31v20', 2, GOLD)) +
  wall(-24, -10, 12, 32, RED) +
  shape(box(-39, -46, 30, 5), IRON) +
  pane(-24, -36) +
  shape('M30-14L42-1H28Z', RED) +
  shape(oval(-22, -10, 10) + oval(2, -7, 7) + oval(18, -7, 7), GOLD) +
  line('M-22-10L18-7', 2);
const derrick =
  tube('M-18 0L-5-100H5L18 0M-16-12L13-36H-13L9-62H-9L6-88', 2, TIMBER, 1.2) + shape(box(-10, -106, 20, 7), IRON);
const headframe =
  tube('M-16 0L-6-70H6L16 0M6-66L38 0M-13-22H13L-10-46H10', 2.6, IRON, 1) +
  tube(`${oval(0, -78, 13)}M-13-78h26M0-91v26`, 2, RED, 1.2);
const stakes = (count: number): string =>
  times(count, (index) => shape(`M${(index - count / 2) * 9} 0v-30l4.5-7 4.5 7V0Z`, index % 2 ? TIMBER : '#b57c4c'));
const clock = (y: number): string => shape(oval(0, y, 8), WHITE) + line(`M0 ${y - 5}v5h4`, 1.4);
const bell = (y: number): string => arch(0, y, 7, 18, INK) + flat(`M-5 ${y - 3}q1-11 5-11t5 11Z`, GOLD);
const bunting =
  line('M-64-78Q0-52 64-78', 1) +
  times(7, (index) =>
    at(index * 17 - 51, -65 - (index - 3) ** 2 * 0.9, shape('M-4 0h8L0 9Z', [RED, GOLD, BLUE][index % 3] ?? RED)),
  );

/** The jack, queen and king of each land, in a paint of the deck's choosing. */
export const TOWNS: Record<Land, ((paint: string) => string)[]> = {
  plains: [
    () => at(-4, -8, silo, 1.1) + at(-44, 0, barn(RED), 1.05) + at(46, -4, windpump, 1.7) + at(42, 8, fence, 1.1),
    (paint) =>
      at(-52, 0, store(paint), 1.1) +
      at(52, 0, store(GOLD), 1.1) +
      at(0, -2, tower(0, 0, 15, 82, 'cone', BLUE, WHITE) + arch(0, 0, 7, 20, WOOD)) +
      at(0, 8, bunting),
    (paint) =>
      at(56, -8, tank, 1.25) + at(-40, -14, store(paint, 70), 1.2) + line('M-84 9H84', 3) + at(8, 8, engine, 1.25),
  ],
  badlands: [
    () =>
      at(8, -30, adobe(30, 36), 1.1) +
      at(14, -68, adobe(16, 26)) +
      at(-40, 0, adobe(28, 38)) +
      at(36, 2, adobe(30, 34)) +
      line('M-8 2l6-44M0 2l6-44M-7-8h8M-5-19h8M-4-30h8', 1.6, WOOD) +
      at(72, 6, cactus),
    (paint) =>
      at(-44, -4, derrick, 1.15) +
      at(58, -16, derrick, 0.8) +
      at(14, 2, store(paint, 68), 1.15) +
      at(-50, 8, tent, 0.9),
    () =>
      at(-52, 0, adobe(24, 40)) +
      at(52, 0, adobe(24, 40)) +
      shaded('M-32 0v-62q14 0 16-16v-14Q0-122 16-92v14q2 16 16 16V0Z', CREAM, 4) +
      bell(-76) +
      arch(0, 0, 13, 36, TEAL) +
      shape(oval(0, -54, 7), GLOW) +
      lantern(-23, -30) +
      lantern(23, -30),
  ],
  forest: [
    (paint) =>
      at(60, -10, pine(), 1.5) +
      at(-2, -28, cabin(RED) + smoke(16, -58), 0.9) +
      at(-44, 2, cabin(paint), 1.1) +
      at(38, 6, cabin('#6b8f4a')),
    (paint) =>
      at(-62, -8, pine(), 1.4) +
      at(-10, 0, cabin(paint), 1.7) +
      shape(oval(46, 3, 34, 7), '#86cbe6') +
      tube(oval(48, -26, 22), 3, TIMBER, 1.3) +
      wheel(48, -26, 26, shape(box(-5, -3, 10, 7), WOOD), 8),
    (paint) =>
      at(0, -30, cabin(RED), 1.2) +
      flag(0, -82, GOLD) +
      stakes(15) +
      times(2, (side) => tower(side * 116 - 58, 2, 15, 66, 'gable', paint, '#b57c4c')) +
      arch(0, 1, 13, 30, '#6b4632'),
  ],
  mountains: [
    (paint) => at(46, 0, adit, 1.2) + at(-14, -4, headframe, 1.25) + at(-48, 4, cabin(paint), 0.95),
    (paint) =>
      line('M-84-112L84-70M44-80v12', 1.4) +
      at(44, -52, shape(box(-11, -17, 22, 19, 4), RED) + pane(0, -14)) +
      shaded('M-58 0L-22-88 14 0Z', '#b57c4c', 4) +
      tube('M-61 0L-22-91 17 0', 6, WHITE, 1.5) +
      pane(-22, -54) +
      pane(-30, -34) +
      pane(-14, -34) +
      arch(-22, 0, 6, 17, paint) +
      at(46, 4, cabin(WHITE), 0.95),
    (paint) =>
      times(
        2,
        (stack) => wall(stack * 20 + 40, -30, 6, 66 - stack * 14, '#a8584a') + smoke(stack * 20 + 42, stack * 14 - 104),
      ) +
      shaded('M10 0v-36l22-14v14l22-14v14l22-14V0Z', '#a8584a', 3) +
      pane(26, -24) +
      pane(44, -24) +
      pane(62, -24) +
      at(-54, 0, store(paint), 1) +
      at(
        -12,
        2,
        tower(0, 0, 16, 50, 'gable', IRON, STONE) +
          wall(0, -50, 13, 30, STONE) +
          shaded('M-17-80L0-106 17-80Z', TEAL, 3) +
          clock(-65),
      ),
  ],
};

export const PAINTS = [BLUE, TEAL, PLUM, RED];
export const HOMESTEAD = at(-8, 0, cabin(RED) + smoke(16, -58)) + at(34, 6, wagon, 0.7);
