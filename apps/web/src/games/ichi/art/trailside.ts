// What stands beside the trail: things met, and the camp. Each is 128 square, with its ground at 118.
import { GLOW, spark, WOOD } from '../../../art/land/nature.ts';
import { box, oval } from '../../../art/paths.ts';
import { at, BERRY, flat, GOLD, INK, line, pen, shaded, shape, svg, times, tube } from '../../../art/svg.ts';
import { pillar, RUINS } from './land/ruins.ts';
import { HOMESTEAD } from './land/towns.ts';
import { bones, boulder, campfire, logs, signpost, TIMBER, tent, wagon } from './land/wilds.ts';

const warning = tube('M0 0v-26', 2.6, WOOD, 1.2) + shape('M0-48L13-25H-13Z', GOLD) + line('M0-40v7m0 4v.1', 2.4);

const brambles =
  tube('M-26 0C-36-34 0-42 0-18S-22-8-12-34 30-40 22-14 4-4 14-24 34-14 27 0', 3, '#5f8f48', 1.2) +
  times(6, (index) => shape(oval(index * 9 - 22, -12 - ((index * 13) % 26), 2.4), BERRY));

const DRAWINGS = {
  obstacle: [
    at(-8, -2, boulder('#b9a58c'), 1.2) +
      at(14, 2, boulder(), 0.8) +
      at(-2, -24, boulder(), 0.7) +
      tube('M-26-2L6-12', 5, WOOD, 1.2),
    2,
  ],
  plant: [brambles, 2],
  trap: [at(18, -6, warning) + shape(oval(-4, -4, 24, 7), INK) + tube('M-22-6L-8-2M2-9L14-3', 2, TIMBER, 1), 2],
  remnant: [at(-6, 0, pillar(44)) + at(16, 1, boulder('#b9b4a4'), 0.6) + at(14, -40, spark), 2],
  secret: [RUINS[0] ?? '', 0.85],
  landmark: [signpost + at(16, 1, bones, 0.5), 2.2],
  homestead: [HOMESTEAD, 1.15],
  wagon: [wagon, 2.3],
  tent: [tent, 1.9],
  bedroll: [
    shaded(box(-22, -9, 44, 9, 4), BERRY, 2, line('M-8-9v9M4-9v9', 2, GOLD)) + shape(oval(-18, -9, 7, 4), '#fbf3df'),
    2,
  ],
  fire: [flat(oval(0, -14, 26), GLOW, 0.25) + campfire, 2.2],
  ashes: [logs, 2.2],
} satisfies Record<string, [drawing: string, scale: number]>;

export type Trailside = keyof typeof DRAWINGS;

export function trailsideSvg(thing: Trailside): string {
  const [drawing, scale] = DRAWINGS[thing];
  return svg(128, 128, 2, at(64, 118, pen(2.2 / scale, drawing), scale));
}
