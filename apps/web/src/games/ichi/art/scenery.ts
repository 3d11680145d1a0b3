// The backdrops of the trail and of battle, 960 by 540.
import { between, seededRandom } from '@monster-trainer/engine/core';
import { type Battle, LANDS, type Land } from '@monster-trainer/engine/ichi';
import { BLUE, lantern, RED, TEAL } from '../../../art/land/buildings.ts';
import { spark } from '../../../art/land/nature.ts';
import { box, oval, star } from '../../../art/paths.ts';
import { at, CREAM, faded, flat, GOLD, line, shaded, shape, svg, times, tube, WHITE } from '../../../art/svg.ts';
import { landscape, type Sky, undergrowth } from './land/landscape.ts';
import { GLIMMER, OLD_STONE, pillar, rune } from './land/ruins.ts';
import { boulder, TIMBER } from './land/wilds.ts';

export type { Sky };
export type Scenery = Battle['scenery'];

const WHOLE = box(0, 0, 480, 270);
const TRACKS: Record<Land, string> = {
  plains: '#f3e3ac',
  badlands: '#f9d9a4',
  forest: '#c9bd84',
  mountains: '#d5d3c4',
};
const FESTIVE = [RED, GOLD, BLUE, TEAL, CREAM];
const festive = (index: number): string => FESTIVE[index % FESTIVE.length] ?? GOLD;

function outdoors(land: Land, weather: Sky): string {
  const random = seededRandom(LANDS.indexOf(land) + 11);
  return [
    landscape(land, random, { width: 480, height: 270, horizon: 128, weather }),
    // A veil of haze pushes the outlined background behind the legamon.
    weather === 'dusk' ? '' : flat(WHOLE, CREAM, 0.14),
    flat(
      'M0 186Q120 170 240 180T480 176V244Q360 256 240 246T0 250Z',
      weather === 'snow' ? '#dfe6f2' : TRACKS[land],
      0.85,
    ),
    line('M0 204Q120 190 240 199T480 195M0 230Q120 220 240 227T480 224', 2, '#7a5c3c', 0.14),
    times(26, (index) => flat(oval(index * 19 + 6, 190 + ((index * 37) % 52), 2.6, 1.1), '#7a5c3c', 0.2)),
    at(14, 268, undergrowth(land, seededRandom(1)), 1.3),
    at(464, 270, undergrowth(land, seededRandom(4)), 1.3),
  ].join('');
}

const floorboards = (colour: string): string =>
  line(
    times(17, (index) => `M${index * 30} 150L${index * 60 - 240} 270`),
    1,
    colour,
    0.4,
  );

function ruin(): string {
  const courses = times(56, (index) =>
    box((index % 8) * 64 - (Math.floor(index / 8) % 2) * 32, Math.floor(index / 8) * 22 - 4, 64, 22),
  );
  return [
    faded(WHOLE, '#252b45', '#52707c'),
    line(courses, 1, '#161a2e', 0.35),
    shape('M196 150V84C196 28 284 28 284 84V150Z', OLD_STONE),
    faded('M210 150V86C210 46 270 46 270 86V150Z', '#11142a', '#2c7f7c'),
    times(12, (index) => rune(index, 22 + index * 40, index > 4 && index < 7 ? 26 : 62)),
    faded(box(0, 150, 480, 120), '#6f8088', '#a39f94'),
    floorboards('#23303f'),
    line('M0 150H480M0 172H480M0 206H480M0 252H480', 1, '#23303f', 0.4),
    [40, 140, 340, 440].map((x, index) => at(x, 156, pillar(index % 3 ? 96 : 62), 1.15)).join(''),
    line(oval(240, 214, 176, 34), 2, GLIMMER, 0.45),
    times(9, (index) => at(30 + index * 53, 24 + ((index * 47) % 110), spark, 0.8)),
    at(16, 268, boulder(OLD_STONE), 1.3) + at(462, 270, boulder(OLD_STONE)),
  ].join('');
}

const bunting = (y: number): string =>
  times(4, (swag) =>
    at(
      swag * 120,
      y,
      line('M0 0Q60 26 120 0', 1) +
        times(7, (index) =>
          at(15 + index * 15, 13 - (index - 3) ** 2 * 0.8, shape('M-5 0h10L0 12Z', festive(index + swag))),
        ),
    ),
  );

const ring = (fill: string): string =>
  flat(oval(240, 212, 214, 46), fill) +
  line(oval(240, 212, 198, 39), 2, WHITE, 0.7) +
  `<g transform="translate(240 212) scale(1 .3)">${flat(star(0, 0, 5, 60, 26), WHITE, 0.45)}</g>`;

const gym = (): string =>
  [
    faded(WHOLE, '#7a4a30', '#d9a066'),
    line(
      times(24, (index) => `M${index * 20} 0V150`),
      1,
      '#4a2a1c',
      0.3,
    ),
    times(
      3,
      (index) => shape(box(index * 150 + 68, 62, 44, 48), '#bfe3f2') + line(`M${index * 150 + 90} 62v48m-22-24h44`, 2),
    ),
    faded(box(0, 150, 480, 120), '#b9834f', '#dcae72'),
    floorboards('#6b4632'),
    tube(
      'M0 36H480M165 36V150M315 36V150M15 36V150M465 36V150M165 62l-24-26M165 62l24-26M315 62l-24-26M315 62l24-26',
      7,
      '#9a6740',
      1.2,
    ),
    bunting(40),
    lantern(165, 88) + lantern(315, 88),
    times(6, (index) =>
      shaded(box(index * 76 + 28, 134, 40, 20, 3), '#edc45c', 3, line(`M${index * 76 + 38} 134v20m20 0v-20`, 1)),
    ),
    flat(WHOLE, CREAM, 0.16),
    ring('#ecd39c'),
  ].join('');

function arena(): string {
  const random = seededRandom(5);
  const fan = (x: number, y: number) =>
    flat(oval(x, y + 9, 7, 7), festive(between(random, 0, 4))) +
    flat(oval(x, y, 4.2), ['#fbdcbc', '#dda46f', '#96603c'][between(random, 0, 2)] ?? CREAM) +
    (random() < 0.5 ? flat(`${oval(x, y - 3, 7, 1.4)}${oval(x, y - 5, 3.6, 3)}`, '#6b4632') : '');
  return [
    faded(WHOLE, '#4f58a8', '#fbc98c'),
    times(
      4,
      (row) =>
        flat(box(0, 72 + row * 17, 480, 40), row % 2 ? '#7a4a30' : '#8a5a3c') +
        times(33, (seat) => fan(seat * 15 + (row % 2) * 7, 66 + row * 17 + random() * 3)),
    ),
    tube('M0 20V130M120 20V130M240 20V130M360 20V130M480 20V130', 3, TIMBER, 1),
    bunting(24),
    faded(box(0, 150, 480, 120), '#d9a066', '#e9c088'),
    times(
      12,
      (index) =>
        shape(box(index * 40, 132, 40, 22), index % 2 ? CREAM : RED) + flat(star(index * 40 + 20, 143, 5, 7, 3), GOLD),
    ),
    flat(WHOLE, CREAM, 0.18),
    ring('#f5dfae'),
  ].join('');
}

export function scenerySvg(scenery: Scenery, weather: Sky): string {
  const picture =
    scenery === 'ruin'
      ? ruin()
      : scenery === 'gym'
        ? gym()
        : scenery === 'arena'
          ? arena()
          : outdoors(scenery, weather);
  return svg(960, 540, 1.3, at(0, 0, picture, 2));
}
