// The 24 cities, each about 160 wide and 150 high, standing on the origin.

import {
  arch,
  BLUE,
  balloon,
  boat,
  flag,
  house,
  lantern,
  PLUM,
  RED,
  SAND,
  stilts,
  TEAL,
  tent,
  tower,
  wall,
  wheel,
} from '../../../art/land/buildings.ts';
import { bush, GLOW, LEAF, lily, pine, STONE, toadstool, WOOD } from '../../../art/land/nature.ts';
import { box, oval, puff, star } from '../../../art/paths.ts';
import { at, CREAM, flat, GOLD, INK, line, paired, shaded, shape, times, tube, WHITE } from '../../../art/svg.ts';
import type { City } from './cities.ts';

const ROSE = '#f08fae';
const water = flat(oval(0, 2, 92, 15), '#62b4d6') + line('M-60 6h14M-8 11h18M48 7h14', 1.6, WHITE);
const hamlet = (tiles: string, other = tiles) => house(-54, -2, tiles) + house(54, 0, other);
const hill = (x: number, half: number, height: number, fill = LEAF) =>
  shaded(`M${x - half} 0c0 ${-height * 1.33} ${half * 2} ${-height * 1.33} ${half * 2} 0Z`, fill, 6);
const clock = (y: number) => shape(oval(0, y, 11), WHITE) + line(`M0 ${y - 7}v7l5 3`, 1.8);
const door = (x: number, y: number, fill: string) =>
  shape(oval(x, y, 10), fill) + flat(oval(x + 4, y, 1.5), INK) + shape(oval(x + 20, y - 5, 4.5), GLOW);
const hive = (x: number, scale: number) =>
  at(
    x,
    0,
    times(5, (ring) => shaded(box(ring * ring - 26, -12 - ring * 11, 52 - ring * ring * 2, 13, 6), '#f3c04a', 3)) +
      arch(0, 1, 6, 15, WOOD) +
      arch(0, -26, 3, 9),
    scale,
  );
const cap = (x: number, fill: string, scale: number) =>
  at(x, 0, `<g stroke-width="${2 / scale}">${toadstool(fill)}${arch(0, 0, 2, 6, WOOD)}</g>`, scale);
const bloom = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    shape(oval(0, 0, 34, 7), LEAF) +
      tower(0, -4, 11, 32, 'dome', ROSE) +
      paired(shaded('M0 0Q-28 0-28-26-8-22 0 0Z', '#fbc5d5', 3)) +
      shaded('M0 0Q-13-8 0-21 13-8 0 0Z', ROSE, 2),
    scale,
  );

export const SKYLINES: Record<City, () => string> = {
  Millbrook: () =>
    shaded('M-24 0l9-84h30L24 0Z', CREAM, 8) +
    shaded('M-19-82C-18-112 18-112 19-82Z', RED) +
    arch(0, 0, 7, 20, WOOD) +
    hamlet(GOLD, RED) +
    wheel(0, -86, 56, shape('M0 0h15v40H0ZM0 13h15M0 26h15', WHITE), 4),
  Rosebower: () =>
    paired(tower(-44, 0, 13, 58, 'dome', ROSE)) +
    wall(0, 0, 32, 44, '#fde3dc') +
    tower(0, -44, 19, 42, 'dome', ROSE) +
    arch(0, 0, 11, 30, TEAL) +
    paired(at(-28, 8, bush(ROSE)) + at(-64, 4, bush(ROSE), 1.2)),
  Highcrown: () =>
    flag(0, -138) +
    tower(0, 0, 15, 96, 'cone', BLUE) +
    paired(tower(-28, 0, 11, 72, 'cone', BLUE)) +
    wall(0, 0, 56, 36, STONE) +
    paired(flag(-56, -58) + tower(-56, 2, 15, 54, 'battlement', STONE, STONE)) +
    arch(0, 0, 13, 29, WOOD),
  Honeyhum: () =>
    hive(4, 1.9) +
    hive(-50, 0.95) +
    hive(54, 0.8) +
    times(3, (bee) =>
      at(
        bee * 42 - 26,
        -122 + bee * bee * 9,
        shape(oval(0, -6, 3, 4), WHITE) + shape(oval(0, 0, 6, 4), GOLD) + line('M-2-3v6M2-3v6', 1.6),
      ),
    ),
  Tumblefair: () =>
    tube('M0-10L22-90 44-10', 3, CREAM, 1.5) +
    line(oval(22, -90, 44), 2.6) +
    wheel(22, -90, 44, shape(oval(0, 0, 7), ROSE), 8) +
    tent(-26, 0, RED, 2) +
    tent(50, 4, BLUE, 1.2),
  Bellwether: () =>
    house(-32, -14, PLUM) +
    house(34, -14, TEAL) +
    tower(0, 0, 21, 116, 'gable', TEAL, SAND) +
    arch(0, -80, 13, 32, INK) +
    shape('M-9-84c4-4 0-17 9-17s5 13 9 17Z', GOLD) +
    clock(-62) +
    arch(0, 0, 9, 22, WOOD) +
    hamlet(RED, BLUE),
  Gullhaven: () =>
    water +
    flat('M36-108L-84-136v50Z', GLOW, 0.5) +
    hill(38, 40, 18, STONE) +
    shaded('M20-12l7-84h20l7 84Z', WHITE, 5, line('M10-28l60-8M10-62l60-8', 16, RED)) +
    tower(37, -96, 10, 21, 'gable', RED, GLOW) +
    house(64, 0, BLUE, 0.8) +
    boat(-36, 6, CREAM, 1.5),
  Pennymarket: () =>
    tower(-38, -10, 18, 58, 'gable', RED) +
    tower(38, -10, 18, 66, 'gable', TEAL) +
    tower(0, -10, 22, 86, 'gable', PLUM, SAND) +
    shape(oval(0, -132, 12), GOLD) +
    shape(box(-3, -135, 6, 6), WOOD) +
    tent(-52, 4, TEAL, 1.15) +
    tent(52, 4, GOLD, 1.15) +
    tent(0, 8, RED, 1.25),
  Goldendome: () =>
    paired(tower(-62, 0, 8, 76, 'dome', GOLD)) +
    tower(0, -30, 29, 34, 'dome', GOLD) +
    wall(0, 0, 52, 36) +
    times(5, (index) => arch(index * 20 - 40, 0, 6, 25, TEAL)),
  Loftwick: () =>
    balloon(10, -62, RED, 1.9) +
    balloon(-52, -52, TEAL) +
    balloon(62, -52, GOLD, 0.8) +
    tower(-18, 0, 12, 40, 'cone', PLUM) +
    house(16, 4, RED, 1.1) +
    hamlet(BLUE),
  Twinspan: () =>
    water +
    line('M-46-76Q0-20 46-76M-22-55v22M0-48v14M22-55v22', 2) +
    shaded('M-82 0v-34H82V0H30C30-34-30-34-30 0Z', STONE, 4) +
    paired(flag(-46, -124) + tower(-46, 2, 15, 84, 'cone', RED, SAND)) +
    boat(0, 10, WHITE, 0.6),
  Sunstep: () =>
    shape(star(0, -126, 12, 25, 17), GOLD) +
    shape(oval(0, -126, 13), GLOW) +
    times(
      4,
      (step) =>
        wall(0, -step * 20, 72 - step * 15, 20, SAND) + paired(arch(step * 14 - 58, -step * 20 - 4, 3, 10, TEAL)),
    ) +
    tower(0, -80, 15, 22, 'battlement', RED, SAND) +
    shape('M-15 0l6-80H9L15 0ZM-13-16h26M-12-32h24M-11-48h22M-10-64h20', CREAM),
  Capwell: () => cap(6, RED, 4.8) + cap(-52, GOLD, 2.1) + cap(56, PLUM, 1.8) + arch(6, -33, 4, 10),
  Boughtop: () =>
    shaded('M-30 0Q-10-20-14-100h28Q10-20 30 0Z', WOOD, 8) +
    shaded(puff(0, -108, 62, 32, 12, 1.2), LEAF, 9) +
    tube('M-62-44H0M0-56h62', 4, WOOD, 1.8) +
    house(-42, -47, GOLD) +
    house(44, -59, RED) +
    house(0, -96, TEAL, 0.9) +
    arch(0, 0, 8, 22) +
    line('M40-54V0m10-54V0m-10-10h10m-10-12h10m-10-12h10', 1.8) +
    lantern(-54, -32),
  Starwatch: () =>
    hill(0, 76, 30) +
    at(
      8,
      -88,
      shaded('M-6 0l-2-50H8L6 0Z', GOLD, 3) +
        shape(box(-11, -60, 22, 12, 2), WOOD) +
        shape(oval(0, -61, 10, 4), '#bfe6ee'),
      1,
      42,
    ) +
    shaded('M-36-66C-36-116 36-116 36-66Z', BLUE, 7) +
    wall(0, -14, 33, 52) +
    paired(arch(-15, -42, 4, 13)) +
    arch(0, -14, 8, 16, WOOD) +
    hamlet(PLUM) +
    flat(star(-22, -132, 5, 8, 3.5) + star(16, -146, 5, 6, 2.6) + star(66, -92, 5, 6, 2.6), GLOW),
  Timberwheel: () =>
    at(-52, -10, pine(), 1.5) +
    water +
    tower(-8, -2, 32, 66, 'gable', RED, '#dcae72') +
    line('M-40-44h64M-40-22h64', 1.4) +
    tube(oval(40, -30, 27), 4, WOOD, 1.6) +
    wheel(40, -30, 36, shape(box(-4, 0, 8, 9), SAND), 10),
  Burrowby: () =>
    at(22, -86, pine(), 0.7) +
    wall(-14, -84, 5, 22, RED) +
    hill(0, 58, 94) +
    door(-6, -62, GOLD) +
    hill(-42, 40, 48, '#8cc05c') +
    hill(42, 40, 42, '#9ccb62') +
    door(-48, -12, RED) +
    door(36, -12, BLUE),
  Antlerhall: () =>
    paired(at(-60, -6, pine(), 1.1) + tube('M0-96Q-30-104-34-138M-16-104l2-22M-27-116l-17-6', 4, CREAM, 1.8)) +
    shaded('M-58 0L0-104 58 0Z', '#a8483a', 6) +
    shape('M-40 0L0-76 40 0Z', '#dcae72') +
    arch(0, 0, 12, 30) +
    shape(oval(0, -46, 7), GLOW) +
    paired(lantern(-22, -14)),
  Stiltwater: () =>
    stilts(0, -6, 66, house(0, 0, GOLD, 1.25, SAND) + flag(0, -41)) +
    line('M-48-36Q-24-40-18-70M48-28Q26-36 18-70', 2) +
    stilts(-50, 2, 34, house(0, 0, RED, 1, SAND)) +
    stilts(52, 4, 28, house(0, 0, TEAL, 1, SAND)) +
    boat(0, 10, CREAM, 0.6),
  Lanternmere: () =>
    times(4, (floor) => tower(0, -floor * 29, 30 - floor * 5, 24 + (3 - floor), 'eaves', TEAL, RED)) +
    line('M0-122v-20', 3, GOLD) +
    paired(
      line('M-22-86Q-46-50-78-56', 1.2) +
        lantern(-36, -62) +
        lantern(-55, -50) +
        lantern(-74, -50) +
        boat(-58, 6, GLOW, 0.7),
    ),
  Crookspire: () =>
    hill(0, 60, 20, '#7d8a6a') +
    at(-30, -6, tower(0, 0, 12, 46, 'crook', PLUM, STONE), 1, -12) +
    at(34, -6, tower(0, 0, 11, 36, 'crook', TEAL, STONE), 1, 14) +
    at(
      0,
      -4,
      tower(0, 0, 18, 54, 'battlement', STONE, STONE) + at(0, -60, tower(0, 0, 15, 42, 'crook', PLUM, STONE), 1, 13),
      1,
      -5,
    ) +
    arch(0, -2, 7, 16, WOOD),
  Kettlefen: () =>
    flat(puff(60, -112, 13, 9, 6) + puff(44, -138, 9, 6, 6), WHITE, 0.85) +
    tube('M-34-72C-76-88-76-26-40-30M36-32Q60-34 60-86', 9, '#cf7d45', 2) +
    shaded('M-36 0C-72-50-34-88 0-88S72-50 36 0Z', '#dd8d50', 9) +
    shaded('M-24-84C-20-108 20-108 24-84Z', TEAL) +
    flag(0, -102) +
    arch(0, 0, 10, 26, WOOD) +
    times(3, (index) => arch(index * 24 - 24, -44, 5, 15)) +
    house(-60, 6, TEAL, 0.8) +
    house(58, 6, PLUM, 0.8),
  Lilymoor: () => bloom(0, -14, 1.9) + bloom(-54, 2, 0.85) + bloom(54, 4, 0.85) + at(4, 8, lily),
  Shellback: () =>
    at(
      -6,
      0,
      tower(-8, -54, 13, 50, 'cone', RED) +
        house(-36, -48, BLUE, 0.85) +
        house(22, -50, GOLD, 0.9) +
        tube('M-44-8V0M22-8V0M44-14Q62-14 62-32', 17, '#b4cc6c', 2) +
        shaded(oval(65, -38, 16, 13), '#b4cc6c', 3) +
        line('M68-42v1M66-32q6 3 11-2', 2.6) +
        shaded(
          'M-70-10C-66-76 48-76 52-10Z',
          '#a8713f',
          7,
          line('M-42-10l6-24h50l8 24M-36-34l-10-16M14-34l10-16M-10-60v50', 1.8),
        ),
      0.95,
    ),
};
