// What those who were here before left standing. Each is about 150 wide, and stands on the origin.
import { spark } from '../../../../art/land/nature.ts';
import { around, box, oval } from '../../../../art/paths.ts';
import { at, flat, line, paired, shaded, shape, times, tube } from '../../../../art/svg.ts';
import { boulder } from './wilds.ts';

export const OLD_STONE = '#b9b4a4';
export const GLIMMER = '#7ff0dc';
const DEEP = '#23303f';

const RUNES = [
  'M-4-4q2-3 4 0t4 0M-4 3q2-3 4 0t4 0',
  'M0-6v12M-4-2l4 4 4-4',
  'M-4 5V-5h9V5H0V0',
  `${oval(0, 0, 4)}M0-7v14`,
  'M-4 5L0-5 4 5Z',
];
export const rune = (index: number, x: number, y: number): string => {
  const d = RUNES[index % RUNES.length] ?? '';
  return at(x, y, line(d, 4.5, '#2c7f7c', 0.55) + line(d, 1.8, GLIMMER));
};

export const pillar = (height: number): string =>
  shaded(`M-10 0V${-height}l7 6 5-9 8 7V0Z`, OLD_STONE, 3) +
  times(Math.floor(height / 24), (index) => rune(index + height, 0, -16 - index * 20)) +
  shaded(box(-14, -7, 28, 7), OLD_STONE, 1);

const rubble =
  at(-56, 6, boulder(OLD_STONE), 0.7) +
  at(58, 8, boulder(OLD_STONE), 0.5) +
  at(-40, -84, spark, 1.4) +
  at(52, -100, spark);

export const RUINS = [
  flat(oval(0, -58, 42), GLIMMER, 0.4) +
    tube(oval(0, -58, 46), 17, OLD_STONE, 1.8) +
    times(8, (index) => rune(index, ...around(index * 45 + 22, 46, 46, 0, -58))) +
    shaded('M-44 2l8-16h72l8 16Z', OLD_STONE, 3),
  times(
    4,
    (step) =>
      shaded(box(step * 15 - 68, -22 - step * 22, 136 - step * 30, 24), OLD_STONE, 3) +
      paired(rune(step, 56 - step * 14, -10 - step * 22)),
  ) +
    shape('M-14 2l4-40h20l4 40Z', DEEP) +
    shape('M0-122L10-107 0-92-10-107Z', GLIMMER),
  at(
    0,
    0,
    paired(shaded('M-22-84L-44-116-42-66Z', OLD_STONE, 3)) +
      shaded('M-48 4C-60-120 60-120 48 4Z', OLD_STONE, 7, line('M8-92l-6 14 8 8-4 8', 1.4)) +
      paired(shape(oval(-20, -50, 11, 7), DEEP) + flat(oval(-20, -50, 5), GLIMMER)) +
      shape('M-16 4v-18q16-18 32 0V4Z', DEEP),
    1,
    -6,
  ),
  at(-52, -2, pillar(56)) +
    at(54, 0, pillar(40)) +
    flat(box(-20, -84, 40, 84), DEEP) +
    paired(at(-26, 2, pillar(88))) +
    shaded('M-44-84l2-18 86-3 1 20Z', OLD_STONE, 3) +
    rune(3, 0, -94) +
    flat(oval(0, -8, 16, 6), GLIMMER, 0.5),
  shaded(
    'M-66 2C-66-86-10-92 8-86L4-66l16-4 4 14 18-12Q66-44 66 2Z',
    '#7fb0a4',
    6,
    line('M-36 2Q-40-60-6-88M36 2Q38-30 30-56M-64-30Q0-44 64-30', 1.4),
  ) +
    tube('M-8-86l-4-28', 3, OLD_STONE, 1.4) +
    shape(oval(-13, -118, 6), GLIMMER) +
    shape('M-13 2v-20q13-18 26 0V2Z', DEEP) +
    paired(rune(1, 48, -14)),
].map((ruin) => ruin + rubble);
