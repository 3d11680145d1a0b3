// Things that grow or live in the wilderness. Each stands on the origin.
import { lighter } from '../colour.ts';
import { oval, puff, star } from '../paths.ts';
import { at, BERRY, flat, GOLD, INK, line, pen, shaded, shape, times, tube, WHITE } from '../svg.ts';

export const WOOD = '#9a6740';
export const STONE = '#cfc6b4';
export const LEAF = '#6cab4f';
export const GLOW = '#ffe27a';

export const cloud = flat('M-26 0c-8-8 2-17 10-13 2-13 22-15 26-3 12-6 24 8 16 16Z', WHITE, 0.85);
export const birds = line('M-14 0q4-5 8 0 4-5 8 0M6-8q3-4 6 0 3-4 6 0', 1.5);

export const tree = (leaf = LEAF, fruit = lighter(leaf)): string =>
  shaded('M-8 0Q-3-12-4-36h8Q3-12 9 0Z', WOOD, 3) +
  shaded(
    puff(0, -50, 23, 20, 8),
    leaf,
    7,
    flat(oval(9, -60, 3) + oval(-9, -53, 3) + oval(14, -45, 3) + oval(0, -42, 2.5), fruit),
  );

export const pine = (leaf = '#3f8a5c'): string =>
  shape('M-4 0v-14h8V0Z', WOOD) +
  times(3, (tier) =>
    shaded(
      `M${tier * 5 - 24} ${-12 - tier * 17}q${24 - tier * 5} 8 ${48 - tier * 10} 0L0 ${-48 - tier * 15}Z`,
      leaf,
      4,
    ),
  );

export const willow =
  shaded('M-14 0Q0-14-6-50h12Q4-14 14 0Z', '#6f563f', 3) +
  shaded(
    'M-32-18C-44-92 44-92 32-16q-5 6-9-8-3 14-9 4l-2-14q-6 8-10-4-8 10-12 2l-3 16q-6 8-9-6-5 14-10 8Z',
    '#86a552',
    5,
    line('M-16-60q-7 12-7 26M-5-64q-4 8-4 18M8-64q4 8 4 20M19-58q5 12 5 24', 2, '#c3d47e'),
  );

export const snag =
  tube('M0 0Q4-22-2-44M1-22Q14-28 18-44M0-30Q-12-34-16-46', 5, '#7a6455', 1.8) +
  line('M14-34v12M-12-37v9', 3, '#a9bd72');
export const bush = (berry = BERRY): string =>
  shaded(
    'M-15 0C-24-6-18-18-10-15-10-28 9-28 10-16 20-20 24-4 15 0Z',
    '#58994c',
    4,
    flat(oval(-6, -11, 2) + oval(3, -14, 2) + oval(8, -8, 2), berry),
  );
export const reeds =
  line('M0 0v-30M-3 0q-2-14-10-22M3 0q2-10 7-22M5 0q4-8 12-10', 2, '#3d5f35') +
  tube('M0-30v9M10-23l-2 7', 3.4, WOOD, 1.2);
export const lily = pen(
  1.4,
  shape('M0 0l12 3C-20 12-20-8 4-5q10 1 10 4Z', '#8cc463'),
  shape('M-4 0q-7-2-7-8l4 2 3-6 3 6 4-2q0 6-7 8Z', '#f9b3c8'),
);
export const grass = line('M-4 0l-2-5M0 0v-7M4 0l3-5', 1.6, '#3f7038', 0.55);
export const flower = (petal: string): string =>
  line('M0 0v-8', 1.5, '#3f7038') + flat(puff(0, -10, 3, 3, 5, 1.8), petal) + flat(oval(0, -10, 1.6), '#e08a2a');
export const spark = flat(oval(0, 0, 6), GLOW, 0.3) + flat(star(0, 0, 4, 3.4, 1.5), '#fff6c2');

export const toadstool = (cap = '#dd5644'): string =>
  shape('M-5 0l1-12h8L5 0Z', WHITE) +
  shaded('M-14-10C-14-30 14-30 14-10Z', cap, 3, flat(oval(-6, -16, 2.6) + oval(3, -21, 2.2) + oval(8, -14, 2), WHITE));

const peepers =
  flat(oval(-4, 0, 3, 3.6) + oval(4, 0, 3, 3.6), GLOW) + flat(oval(-3.4, 0, 1.3, 2) + oval(4.6, 0, 1.3, 2), INK);
const dots = (x: number, y: number, gap: number) => line(`M${x} ${y}v.1m${gap} 0v.1`, 2.6);

const pumpkin =
  tube('M0-20l2-6', 2.4, LEAF, 1.3) + shaded(oval(0, -10, 15, 11), '#f08a38', 3, line(oval(0, -10, 7, 12), 1.2));
const sheep =
  line('M-7 0v-8M6 0v-8', 3) +
  shaded(puff(0, -15, 12, 8, 8), WHITE, 3) +
  shape(oval(14, -17, 5.5, 6) + oval(9, -22, 3, 1.5), '#5d4a48') +
  flat(oval(15, -18, 1.2), WHITE);
const hare =
  shape(oval(-10, -5, 4), WHITE) +
  shape(oval(0, -7, 10, 7) + oval(6, -26, 2.6, 8) + oval(12, -26, 2.6, 8), '#e0b584') +
  shape(oval(9, -15, 7, 6), '#e0b584') +
  dots(8, -15, 5);
const frog =
  shape(oval(0, -1, 17, 4), '#8cc463') +
  shape('M-10-2C-12-10-9-12-8-14c0-7 7-7 7-2h3c0-5 7-5 7 2q4 6 1 12Z', '#e5c84a') +
  dots(-4.5, -15, 10) +
  line('M-4-10q4 4 9 0', 1.4);

/** The one thing on a card that rewards a closer look. Every numbered card of a deck has its own. */
export const SIGHTS = {
  hearts: [
    at(-14, -4, sheep, 0.75) + at(10, 4, sheep),
    shaded('M-20 0C-22-42 22-42 20 0Z', '#edc45c', 5, line('M-10-6l2-9M2-16l1-8M10-4l-1-9', 1.4, WOOD)) +
      line('M24 0l-9-34m-4-6l1 7 7-2-2-7', 1.8),
    shaded('M-17 0l2-28h9V0ZM6 0l1-28h9l2 28Z', STONE, 3) + shaded('M-21-27l1-10 40-1 2 11Z', STONE, 3),
    tube('M0 0v-32M-17-22h34', 2.4, WOOD, 1.4) +
      shape('M-11-25h22L7-20l1 12H-8l1-12Z', '#5b8fd0') +
      shape(oval(0, -31, 6), '#f2d9a0') +
      shape('M-11-34h22L4-37 0-45-4-37Z', GOLD) +
      dots(-2, -31, 4),
    at(-16, -2, hare, 0.6) + at(8, 2, hare),
    shaded('M-22 0L0-32 22 0Z', '#ee8a54', 4) + shape('M-7 0L0-18 7 0Z', INK) + shape('M0-32v-11l11 4-11 4', BERRY),
    shape(oval(0, -4, 26, 9), '#86cbe6') + shape('M-9-9q4 3 8 1c-5-11 9-13 7-4l5 1-5 2c3 9-16 9-15 0Z', WHITE),
    times(3, (index) =>
      at(
        index * 15 - 15,
        0,
        tube(`M0 0v${-22 - (index % 2) * 10}`, 1.5, LEAF, 1) +
          at(0, -24 - (index % 2) * 10, shape(puff(0, 0, 6, 6, 8), '#f7cb3f') + flat(oval(0, 0, 3.6), WOOD)),
      ),
    ),
    tube('M0 0v-36', 3, WOOD, 1.6) + shape('M-12-34h24l6 5-6 5h-24ZM12-20h-24l-6 5 6 5h24Z', '#e5bd80'),
    shaded('M-20 0Q-2-32 20 0Z', WOOD, 3) +
      shape('M-8-12c-2-20 18-20 16 0Z', '#7d6f80') +
      dots(-3, -20, 6) +
      flat(oval(0, -16, 2.4, 1.8), '#f58f96'),
  ],
  diamonds: [
    line('M-14 0v-36M14 0v-36', 3, WOOD) +
      shaded('M-17 0v-16h34V0Z', STONE, 3) +
      line('M0-34v9', 1.2) +
      shape('M-4-26h8l-1 7h-6Z', WOOD) +
      shaded('M-22-32l8-12h28l8 12Z', BERRY, 3),
    line('M-18 0Q4-4 4-26', 1) +
      shape('M4-26L-4-46 12-54 20-40Z', '#5b8fd0') +
      line('M4-26l8-28M-4-46l24 6', 1) +
      shape(oval(-18, -1, 4, 3), WOOD),
    at(-14, -2, pumpkin, 0.7) + at(8, 2, pumpkin),
    shaded('M-20-16C-26-48 26-48 20-16Z', WHITE, 4, line('M-8-16v-24M8-16v-24', 1, WOOD)) +
      shape('M-22-17h44v9h-44Z', WOOD) +
      shape(oval(-12, -6, 6) + oval(12, -6, 6), GOLD),
    shape('M-20 0Q-24-8-8-8L20-12Q24 0 8 0Z', '#b9cf72') +
      shaded(oval(-4, -17, 13), '#e08a6a', 3, line('M-4-16c6-2 0-9-5-5-6 8 10 16 13 2', 1.4)) +
      line('M17-12l-2-9M20-12l3-9', 1.4) +
      dots(15, -21, 8),
    line('M-2 0v-8M4 0v-8', 1.6) +
      shape('M7-27c-2-9 10-9 8 0ZM16-24l6 2-6 2Z', BERRY) +
      shaded('M-16-28Q-6-18 5-22c0-10 12-8 12 0C18-2-18-2-16-28Z', WHITE, 3) +
      dots(12, -24, 0),
    shape('M-26 0l6-14h40l6 14Z', '#ee9a8c') +
      line('M-23-7h46M-8-14l-3 14M8-14l3 14', 2, WHITE) +
      line('M-7-17c0-14 14-14 14 0', 2) +
      shape('M-11-18h22L8-7H-8Z', WOOD),
    shaded(oval(0, -7, 18, 8), STONE, 3) +
      shaded(oval(1, -20, 12, 6), '#b5aca0', 2) +
      shaded(oval(-1, -30, 7, 5), STONE, 2),
    tube('M-24-18h48M-24-9h48M-18 0v-24M0 0v-24M18 0v-24', 2.6, '#e5bd80', 1.3) +
      shape('M-10-34l6 2c2-10 12-8 10-3l4 1-4 2c-2 10-14 8-16-2Z', '#6fa5e0'),
    at(
      -3,
      -10,
      shape('M-4 0v-24h8V0ZM0 0v-24', '#dfe6ec') +
        tube('M0-25v-8', 2.4, BERRY, 1.3) +
        shape(`M-9-21Q0-32 9-21 0-25-9-21Z${oval(0, -35, 3)}`, GOLD),
      1,
      22,
    ) +
      shaded('M-20 0l5-14 17-4 14 6 4 12Z', STONE, 4) +
      at(-10, -32, spark),
  ],
  clubs: [
    toadstool() + at(17, 4, toadstool(GOLD), 0.6) + at(-17, 4, toadstool(), 0.5),
    shaded('M-26 0C-28-44 28-44 26 0Z', '#a5a79c', 5) + shape('M-13 0C-13-28 13-28 13 0Z', INK) + at(0, -11, peepers),
    tube('M-13-2l26-4M13-2l-26-4', 4, WOOD, 1.5) +
      shape('M0-5C-16-8-8-22-6-24l3 4 4-13C6-22 18-8 0-5Z', '#f5803a') +
      flat('M0-7Q-7-10 0-19 7-10 0-7Z', GLOW),
    shape('M-15 0l4-14h22l4 14Z', WOOD) +
      shape('M-9-14v-24l5 3h8l5-3v24Z', '#d8b88a') +
      at(0, -28, peepers) +
      flat('M-2-24h4l-2 4Z', BERRY),
    hare,
    shape('M-16-18h32V0h-32Z', WOOD) +
      shape('M-16-18c0-14 32-14 32 0Z', '#b57c4c') +
      shape('M-3-21h6v9h-6Z', GOLD) +
      at(18, -30, spark),
    shaded('M-22 0v-16h40V0Z', WOOD, 3) + shape(oval(18, -8, 6, 8), '#edcf9c') + at(-8, -16, toadstool(), 0.55),
    shape('M-16 0l-4-8 5-1-2-7 6 1 1-7 5 4 4-6 3 7 6-2 3 11V0Z', '#7b5540') +
      shape('M4 0V-12L20-3Q14 1 4 0Z', '#f2d9b0') +
      dots(10, -6, 10),
    shaded('M-11 0l-1-30 12-12 11 10L12 0Z', '#a5a79c', 4) + line('M0-20c4-4 7 4 1 5-9 0-8-13 1-12', 2, '#9ff5e0'),
    shape(oval(0, -14, 7, 9) + oval(11, -11, 6, 8), '#bfe6ee') + shape('M-17-9Q3-4 23-9 20 3 3 3-14 3-17-9Z', WOOD),
  ],
  spades: [
    frog,
    line('M-2 0v-18M3 0v-18', 1.6) +
      shape('M-15-18Q-6-32 5-28c-7-18 9-20 8-12l11 3-13 1c6 18-8 20-26 18Z', '#e9eef2') +
      dots(9, -41, 0),
    line('M14-12v-24h8v4', 2) +
      at(22, -28, spark, 1.6) +
      shaded('M-26-13Q0-6 26-13 20 2 0 0-20 2-26-13Z', '#c0703f', 3),
    shape('M-28 0c2-14 14-14 16 0ZM-8 0c2-18 16-18 18 0ZM13 0c2-10-4-28 8-28 12 0 12 10 2 10L22 0Z', '#b58ad6') +
      dots(23, -24, 0),
    shape('M-14 0C-14-20 14-20 14 0Z', '#4a6b44') + at(0, -8, peepers) + line('M-22 3h44', 1.5, WHITE, 0.6),
    flat(oval(0, -22, 20), '#b8fff0', 0.3) +
      shape('M0-10C-18-12-8-28 3-40 2-28 18-12 0-10Z', '#c9fbef') +
      dots(-3, -19, 6),
    shaded('M-20 0v-34h12V0ZM8 0v-20l6-5 6 7V0Z', STONE, 3) +
      shaded('M-24-33v-8H0l-4 8Z', STONE, 2) +
      line('M-18-32q8 8 0 16', 2.6, LEAF),
    shape(oval(17, -7, 6, 5), '#b9cf72') +
      shaded('M-15 0C-15-24 15-24 14 0Z', '#b5763f', 3, line('M-7 0l2-9h9l3 9M-5-9l-3-6M4-9l3-6', 1.2)) +
      dots(19, -8, 0),
    tube('M-18 0v-16M0 0v-16M18 0v-22', 3, WOOD, 1.5) +
      shape('M-24-15h40v5h-40Z', '#d3a468') +
      line('M4-16L28-38v32', 1.3),
    at(0, -14, shape('M-8 0C0-12 14-6 16 0 14 6 0 10-8 0l-8 7V-7Z', '#f59a54') + dots(10, -1, 0), 1, -30) +
      line('M-18 2q8 4 18 0', 1.6, WHITE),
  ],
};
