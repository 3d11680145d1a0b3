// Things that grow, lie or were left on the frontier. Each stands on the origin.
import type { Land } from '@monster-trainer/engine/ichi';
import { GLOW, pine, STONE, toadstool, WOOD } from '../../../../art/land/nature.ts';
import { box, oval, puff } from '../../../../art/paths.ts';
import {
  at,
  BERRY,
  CREAM,
  flat,
  GOLD,
  INK,
  line,
  paired,
  shaded,
  shape,
  times,
  tube,
  WHITE,
} from '../../../../art/svg.ts';

export const TIMBER = '#c99558';
export const RUST = '#c9673c';

export const cactus =
  tube('M0-2V-40M0-14Q-13-13-13-22v-7M0-21Q12-20 12-28v-6', 7, '#5f9e62', 1.5) + line('M1-8v-30', 1.2, '#b9dc94');
export const sage = shaded('M-11 0l-5-11 7 3-1-10 7 6 3-10 4 10 7-6-1 10 6-2-5 10Z', '#8fb078', 3);
export const boulder = (fill = STONE): string =>
  shaded('M-17 0l3-14 12-7 14 5L18 0Z', fill, 4, line('M-2-21l2 9 12-4', 1));
export const tumbleweed = line(`${oval(0, -10, 10)}M-8-14Q6-20 6-6-6 2-5-12 4-14 8-12M-6-4Q0-18 4-18`, 1.5, '#8a6238');
export const bones =
  paired(shape('M-6-15Q-20-14-19-27-15-19-5-20Z', CREAM)) +
  shape('M-8-20H8L7-9 3 0H-3L-7-9Z', WHITE) +
  flat(oval(-3.4, -12, 2, 2.6) + oval(3.4, -12, 2, 2.6), INK);
export const fence = tube('M-24-17h48M-24-8h48M-18 0v-23M0 0v-23M18 0v-23', 2.6, '#e5bd80', 1.3);
export const signpost =
  tube('M0 0v-38', 3, WOOD, 1.4) + shape('M-12-36h24l6 5-6 5h-24ZM12-22h-24l-6 5 6 5h24Z', '#e5bd80');
export const tent =
  shaded('M-10-30H14L32 0H4Z', '#d9c08a', 3) +
  shape('M-27 0L-10-30 7 0Z', CREAM) +
  shape('M-17 0L-10-19-3 0Z', '#5c4034');
export const logs = tube('M-13-2l26-4M13-2l-26-4', 4, WOOD, 1.4);
export const campfire =
  logs + shape('M0-5C-16-8-8-22-6-24l3 4 4-13C6-22 18-8 0-5Z', '#f5803a') + flat('M0-7Q-7-10 0-19 7-10 0-7Z', GLOW);

const spoked = (x: number, y: number, r: number): string =>
  shape(oval(x, y, r), TIMBER) + line(`M${x - r} ${y}h${r * 2}M${x} ${y - r}v${r * 2}`, 1);
export const wagon =
  shaded('M-21-17C-28-48 28-48 21-17Z', WHITE, 4, line('M-8-16v-26M8-16v-26', 1, WOOD)) +
  shape(box(-23, -18, 46, 10), WOOD) +
  spoked(-13, -7, 7) +
  spoked(13, -6, 6);
export const windpump =
  line('M-8 0L0-46 8 0M-6-11H6L-4-23H4L-2-34', 1.6) +
  shape('M0-48l17-5v10Z', BERRY) +
  times(8, (vane) => at(0, -48, shape('M0 0L-3-13H3Z', CREAM), 1, vane * 45));
export const adit =
  shaded('M-30 0Q-24-38 0-38 26-36 30 0Z', '#a39a94', 5) +
  flat(box(-11, -22, 22, 22), INK) +
  tube('M-12 0v-23M12 0v-23M-16-23h32', 3, TIMBER, 1.2);
const gruffle =
  line('M-11 0v-8M-4 0v-8M5 0v-8M11 0v-8', 3) +
  shaded(puff(-1, -16, 15, 9, 8, 1.2), '#8a5a3c', 3) +
  shape('M11-21q-5-3-2-8 1 4 5 5ZM20-21q5-3 2-8-1 4-5 5Z', CREAM) +
  shape(oval(15, -16, 7), '#6b4632') +
  line('M13-17v.1M18-17v.1', 2.2, WHITE);
const hay = shaded('M-20 0C-22-42 22-42 20 0Z', '#edc45c', 5, line('M-10-6l2-9M2-16l1-8M10-4l-1-9', 1.4, WOOD));
const sunflowers = times(3, (index) =>
  at(
    index * 14 - 14,
    0,
    tube(`M0 0v${-20 - (index % 2) * 10}`, 1.5, '#6cab4f', 1) +
      at(0, -22 - (index % 2) * 10, shape(puff(0, 0, 6, 6, 8), '#f7cb3f') + flat(oval(0, 0, 3.6), WOOD)),
  ),
);
const strata = line('M-40-12h80M-40-26h80M-40-38h80', 3, '#f2b88a', 0.7);
const hoodoo =
  shaded('M-13 0Q-3-14-7-24-2-32-5-42H5Q2-32 8-24 4-14 14 0Z', '#dd8a54', 3, strata) +
  shaded(oval(0, -45, 12, 5), '#a8583c', 2);
const stoneArch = shaded('M-30 0C-34-58 30-58 30 0H15C16-34-16-34-16 0Z', RUST, 4, strata);
const ribs = tube('M-24-2H24M-16-2q-6-16 4-22M-5-2q-6-20 5-27M6-2q-5-17 5-23M17-2q-4-11 3-15', 2.6, CREAM, 1.2);
const stump =
  shaded('M-15 0l4-16h22l4 16Z', WOOD, 3) +
  shape(oval(0, -16, 11, 3.5), '#edcf9c') +
  tube('M2-19l14-16', 2, TIMBER, 1.1) +
  shape('M-4-18l3-8 8 7Z', '#c9d4de');
const woodpile = times(6, (log) =>
  shape(oval([-12, 0, 12, -6, 6, 0][log] ?? 0, -6 - (log > 4 ? 20 : log > 2 ? 10 : 0), 6), '#e5bd80'),
);
const pool = shape(oval(0, -5, 28, 9), '#86cbe6') + line('M-14-6h12M4-3h12', 1.4, WHITE);
const cairn =
  shaded(oval(0, -7, 17, 8), STONE, 3) +
  shaded(oval(1, -20, 12, 6), '#b5aca0', 2) +
  shaded(oval(-1, -30, 7, 5), STONE, 2);
const cart =
  shape(puff(0, -22, 13, 5, 6), GOLD) +
  shaded('M-18-22h36l-4 16h-28Z', '#7f8ea3', 3) +
  shape(oval(-8, -5, 4.5) + oval(8, -5, 4.5), '#5c5058');
const crystals = times(3, (index) =>
  at(
    index * 9 - 9,
    0,
    shape('M-5 0L-6-18 0-27 6-18 5 0Z', '#9fe6e0') + flat('M0-24l4 6-1 16H0Z', WHITE, 0.6),
    index === 1 ? 1.2 : 0.8,
    index * 26 - 26,
  ),
);

/** The one thing on a card that rewards a closer look. */
export const SIGHTS: Record<Land, string[]> = {
  plains: [
    wagon,
    at(-16, -5, gruffle, 0.65) + at(8, 3, gruffle),
    windpump,
    hay,
    fence,
    sunflowers,
    signpost,
    pool,
    tent,
  ],
  badlands: [
    cactus + at(20, 3, cactus, 0.5),
    stoneArch,
    bones,
    hoodoo + at(-20, 2, hoodoo, 0.6),
    ribs,
    tumbleweed + at(18, 0, cactus, 0.8),
    wagon,
    boulder(RUST) + at(0, -20, boulder('#dd8a54'), 0.6),
    signpost,
  ],
  forest: [
    stump,
    toadstool() + at(17, 4, toadstool(GOLD), 0.6),
    campfire,
    woodpile,
    tent,
    pool,
    at(-12, 0, pine('#d9a03c'), 0.6) + at(12, 3, pine(), 0.5),
    boulder('#9db08c'),
    signpost,
  ],
  mountains: [
    adit,
    cairn,
    cart,
    crystals,
    pool,
    at(0, 0, pine('#5f9a8a'), 0.7),
    boulder() + at(22, 3, boulder(), 0.5),
    tent,
    signpost,
  ],
};
