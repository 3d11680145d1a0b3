// The four lands, drawn to any width so that a card and the trail over it show the same country.
import { between, pick, type Random } from '@monster-trainer/engine/core';
import type { Land, Weather } from '@monster-trainer/engine/ichi';
import { blend, darker } from '../../../../art/colour.ts';
import { ridge, strewer } from '../../../../art/land/landscape.ts';
import { birds, bush, cloud, flower, grass, pine, toadstool } from '../../../../art/land/nature.ts';
import { box, oval, puff } from '../../../../art/paths.ts';
import { at, faded, flat, line, times, WHITE } from '../../../../art/svg.ts';
import { boulder, cactus, RUST, sage } from './wilds.ts';

type Pair = [string, string];

const COLOURS: Record<Land, { sky: Pair; distance: string; ground: Pair }> = {
  plains: { sky: ['#7cc4ec', '#fdf2c8'], distance: '#9db87a', ground: ['#e9d87c', '#b9b84f'] },
  badlands: { sky: ['#f29a72', '#fde6b0'], distance: '#c9623f', ground: ['#f0bc7c', '#d9854c'] },
  forest: { sky: ['#7fc4c0', '#eef5c8'], distance: '#3f7f6c', ground: ['#7fae5e', '#437f50'] },
  mountains: { sky: ['#7f9fe0', '#e9eefa'], distance: '#6f78ad', ground: ['#b4bfae', '#7f9490'] },
};

export type Sky = Weather | 'dusk';

const SKIES: Partial<Record<Sky, Pair>> = {
  dusk: ['#2f3480', '#f79a78'],
  rain: ['#7d8fa8', '#cfd8d8'],
  storm: ['#45466b', '#a39bb0'],
  snow: ['#a9b8d0', '#f0f0f4'],
  heat: ['#f7a850', '#fff0b0'],
};

type Skyline = (random: Random, width: number, horizon: number, colour: string, haze: string) => string;

const mesa = (colour: string): string =>
  flat('M-48 12L-30-16-27-44H-8l3-5H22L26-18 48 12Z', colour) +
  flat('M-48 12L-30-16-27-44h12l-3 30-10 26Z', darker(colour, 0.15)) +
  line('M-27-34H23M-29-19H25', 2.4, '#fbd9a8', 0.4);

const peak = (colour: string): string =>
  flat('M-64 12L-22-48-14-44 0-78 24-36l8-4L66 12Z', colour) +
  flat('M-64 12L-22-48-14-44 0-78-4-40 6-20-8 12Z', darker(colour, 0.16)) +
  flat('M0-78L16-50 7-55 2-44-5-54-12-49Z', WHITE, 0.95);

const FIR = 'M-16 10l10-32h-6l9-20h-4L0-64l7 22H3l9 20H6l10 32Z';

const SKYLINES: Record<Land, Skyline> = {
  plains: (random, width, horizon, colour, haze) =>
    strewer(random, width)(0.8, horizon - 10, horizon - 8, () => at(0, 0, mesa(blend('#9a94b8', haze, 0.45)), 0.5)) +
    flat(ridge(random, width, horizon - 6, 30, horizon + 20), blend(colour, haze, 0.25)),
  badlands: (random, width, horizon, colour, haze) =>
    strewer(random, width)(3, horizon - 8, horizon - 4, () => at(0, 0, mesa(blend(colour, haze, 0.55)), 0.7)) +
    strewer(random, width)(1.2, horizon - 6, horizon, () => at(0, 0, mesa(blend(colour, haze, 0.1)), 1.15)),
  forest: (random, width, horizon, colour, haze) =>
    flat(ridge(random, width, horizon - 34, 60, horizon + 20), blend(colour, haze, 0.62)) +
    strewer(random, width)(12, horizon - 12, horizon - 4, () => flat(FIR, blend(colour, haze, 0.4))) +
    strewer(random, width)(9, horizon, horizon + 8, () => flat(FIR, blend(colour, haze, 0.12))),
  mountains: (random, width, horizon, colour, haze) =>
    strewer(random, width)(3, horizon - 12, horizon - 4, () => peak(blend(colour, haze, 0.5))) +
    strewer(random, width)(1.6, horizon - 2, horizon + 2, () => at(0, 0, peak(colour), 1.15)),
};

/** A plant or a stone for the near corners of a picture. */
export const undergrowth = (land: Land, random: Random): string =>
  pick(
    random,
    {
      plains: [sage, flower(WHITE) + at(10, 3, flower('#f2707c'))],
      badlands: [at(0, 0, cactus, 0.7), at(0, 0, boulder(RUST), 0.7)],
      forest: [bush('#8fa8f0'), at(0, 0, toadstool(), 0.8)],
      mountains: [at(0, 0, boulder(), 0.8), at(0, 0, pine('#4f8a7a'), 0.55)],
    }[land],
  );

export interface Vista {
  width: number;
  height: number;
  horizon: number;
  weather?: Sky;
  /** No trees near at hand, because something will be built there. */
  cleared?: boolean;
}

export function landscape(land: Land, random: Random, vista: Vista): string {
  const { width, height, horizon, weather = 'clear', cleared } = vista;
  const { sky, distance, ground } = COLOURS[land];
  const [zenith, haze] = SKIES[weather] ?? sky;
  const overcast = weather === 'rain' || weather === 'storm' || weather === 'snow';
  const weathered = (colour: string) =>
    weather === 'snow' ? blend(colour, '#f4f8ff', 0.75) : overcast ? darker(colour, 0.14) : colour;
  const [far, near] = [weathered(ground[0]), weathered(ground[1])];
  const strew = strewer(random, width);
  const sunX = between(random, width * 0.4, width * 0.75);
  const sun = weather === 'heat' ? 1.6 : 1;
  // The land is drawn first, so that the weather changes nothing of its shape.
  const skyline = SKYLINES[land](random, width, horizon, distance, haze);
  const low = [horizon + 18, height - 6] as const;
  const earth =
    faded(ridge(random, width, horizon + 6, 14, height), far, near) +
    flat(ridge(random, width, horizon + 58, 30, height), near, 0.4);
  const cover = {
    plains: () =>
      strew(14, ...low, () => grass) + strew(5, ...low, () => flower(pick(random, [WHITE, '#b58ad6', '#f2707c']))),
    badlands: () =>
      strew(6, ...low, () => line('M-12 0l8 2 6-3 10 2M-4 2l-2 4', 1.2, '#a8583c', 0.5)) +
      strew(6, ...low, () => flat(oval(0, 0, 3.4, 1.6), '#a8583c', 0.5)),
    forest: () => strew(4, ...low, () => flat(oval(0, 0, 24, 5), '#e9f0a8', 0.22)) + strew(9, ...low, () => grass),
    mountains: () =>
      strew(3, ...low, () => flat(puff(0, 0, 20, 3.5, 6), WHITE, 0.75)) +
      strew(7, ...low, () => flat('M-5 0l2-4 5-1 3 5Z', '#66727c', 0.6)),
  }[land]();
  const trees = {
    plains: () => strew(2, horizon + 12, horizon + 22, () => at(0, 0, sage, 0.7)),
    badlands: () => strew(1.5, horizon + 12, horizon + 24, () => at(0, 0, cactus, 0.6)),
    forest: () =>
      strew(4, horizon + 10, horizon + 24, () =>
        at(0, 0, pine(weathered(pick(random, ['#3f8a5c', '#35785a', '#589a54']))), 1.1),
      ),
    mountains: () => strew(2, horizon + 12, horizon + 22, () => at(0, 0, pine(weathered('#4f8a7a')), 0.5)),
  }[land]();
  const heavens = overcast
    ? strew(4, 4, 34, () => flat(puff(0, 0, 40, 14, 8), blend(zenith, haze, 0.35), 0.85))
    : flat(oval(sunX, 46, 24 * sun), '#fff8d0', 0.3) +
      flat(oval(sunX, 46, 15 * sun), '#fff6c8') +
      times(
        weather === 'heat' ? 0 : 1,
        () => strew(1.6, 30, horizon - 66, () => cloud) + strew(0.6, 30, horizon - 70, () => birds),
      );
  return (
    faded(box(0, 0, width, horizon + 20), zenith, haze) +
    (weather === 'dusk' ? '' : heavens) +
    skyline +
    earth +
    cover +
    (cleared ? '' : trees)
  );
}
