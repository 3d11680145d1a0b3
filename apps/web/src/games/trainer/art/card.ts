import { between, type Card } from '@monster-trainer/engine/core';
import { STOCK, WILD_WINDOW } from '../../../art/card/frame.ts';
import { cornerIndex } from '../../../art/card/indices.ts';
import { landscape, randomFor, undergrowth } from '../../../art/land/landscape.ts';
import { SIGHTS } from '../../../art/land/nature.ts';
import { box, oval, star } from '../../../art/paths.ts';
import { at, CREAM, clipped, faded, flat, GOLD, line, paired, pen, shape, svg } from '../../../art/svg.ts';
import { cityOf } from './cities.ts';
import { SKYLINES } from './skylines.ts';

const CITY_WINDOW = 'M19 236V76Q50 72 52 46 64 19 100 19H160q4 17 21 21V236Z';

function wilderness(card: Card): string {
  const random = randomFor(card);
  const sights = SIGHTS[card.suit];
  const sight = sights[(card.value + card.deck * 3) % sights.length] ?? '';
  const x = between(random, 82, 112);
  const scene = [
    landscape(card, 200, 280, 138),
    flat(oval(x, 221, 44, 8), '#23402c', 0.18),
    at(x, 220, pen(1.3, sight), 1.7),
    at(between(random, 20, 36), 266, pen(1.5, undergrowth(card, random)), 1.3),
    at(between(random, 165, 182), 196, undergrowth(card, random), 0.8),
  ];
  return clipped(WILD_WINDOW, ...scene) + shape(WILD_WINDOW, 'none') + at(180, 258, cornerIndex(card, 0, 23), 1, 180);
}

function city(card: Card, skyline: string): string {
  const ribbonEnd = shape('M-70 220h-26l8 15-8 15h26Z', GOLD);
  return [
    faded(box(4, 4, 192, 272, 11), '#f6cf62', '#d9992b'),
    // The deep border is what tells a city from the wilderness in greyscale.
    flat(box(9, 9, 182, 262, 8), '#6b1f2a'),
    clipped(CITY_WINDOW, landscape(card, 200, 280, 160), at(100, 200, skyline, 0.96)),
    line(CITY_WINDOW, 3, GOLD),
    flat('M4 15Q4 4 15 4H40V50q0 12-12 12H4ZM196 265q0 11-11 11H140V260q0-9 9-9h47Z', CREAM),
    at(100, 0, paired(ribbonEnd)),
    shape(box(22, 215, 156, 34, 5), CREAM),
    at(100, 267, flat('M-12 0l-3-13 9 6 6-8 6 8 9-6-3 13Z', GOLD)),
    flat(star(178, 22, 4, 8, 3) + star(26, 260, 4, 7, 2.6) + star(62, 260, 4, 4, 1.6), GOLD),
    at(180, 265, cornerIndex(card, 27, 0), 0.85, 180),
  ].join('');
}

export function cardSvg(card: Card): string {
  const name = cityOf(card);
  return svg(
    200,
    280,
    1.9,
    STOCK,
    name ? city(card, SKYLINES[name]()) : wilderness(card),
    at(20, 22, cornerIndex(card, 0, 23)),
  );
}
