// The cards of the region. Fonts do not load inside an image, so a name is left for the caller to write at `NAME_Y`.
import { between, type Card, isFaceCard, SUITS } from '@monster-trainer/engine/core';
import { LANDS, type Land } from '@monster-trainer/engine/ichi';
import { STOCK, WILD_WINDOW } from '../../../art/card/frame.ts';
import { cornerIndex } from '../../../art/card/indices.ts';
import { randomFor } from '../../../art/land/landscape.ts';
import { box, oval } from '../../../art/paths.ts';
import { at, CREAM, clipped, flat, line, pen, shape, svg } from '../../../art/svg.ts';
import { landscape, undergrowth } from './land/landscape.ts';
import { GLIMMER, RUINS } from './land/ruins.ts';
import { PAINTS, TOWNS } from './land/towns.ts';
import { SIGHTS } from './land/wilds.ts';

export type CardSite = 'wild' | 'settlement' | 'ruin';

export const NAME_Y = 231;
/** The part of a site's window that is above its name. */
export const PICTURE_WINDOW = 'M17 210V72H36q14 0 14-14V17H183V210Z';
const SITE_WINDOW = 'M17 236V72H36q14 0 14-14V17H183V236Z';

export const landOf = ({ suit }: Card): Land => LANDS[SUITS.indexOf(suit)] ?? 'plains';

/** What a card is as dealt. A designed location can make a ruin of any other. */
export const siteOf = (card: Card): CardSite => (isFaceCard(card) ? 'settlement' : card.value === 1 ? 'ruin' : 'wild');

const nth = <T>(items: T[], index: number): T | undefined => items[index % items.length];

function wilderness(card: Card): string {
  const random = randomFor(card);
  const land = landOf(card);
  const x = between(random, 82, 112);
  const scene = [
    landscape(land, random, { width: 200, height: 280, horizon: 142 }),
    flat(oval(x, 225, 44, 7), '#33241c', 0.14),
    at(x, 224, pen(1.2, nth(SIGHTS[land], card.value - 2 + card.deck * 4) ?? ''), 1.6),
    at(between(random, 24, 38), 264, pen(1.5, undergrowth(land, random)), 1.2),
  ];
  return clipped(WILD_WINDOW, ...scene) + shape(WILD_WINDOW, 'none') + at(180, 258, cornerIndex(card, 0, 23), 1, 180);
}

/** The deep border is what tells a site from the wilderness in greyscale. */
const framed = (card: Card, border: string, trim: string, sign: string, ...scene: string[]): string =>
  flat(box(5, 5, 190, 270, 10), border) +
  clipped(
    SITE_WINDOW,
    landscape(landOf(card), randomFor(card), { width: 200, height: 280, horizon: 156, cleared: true }),
    ...scene,
  ) +
  line(SITE_WINDOW, 3, trim) +
  flat('M4 15Q4 4 15 4H40V50q0 12-12 12H4ZM196 265q0 11-11 11H140V263q0-9 9-9h47Z', CREAM) +
  shape(sign, CREAM) +
  line('M22 264H126', 3, trim) +
  at(181, 266, cornerIndex(card, 27, 0), 0.75, 180);

function settlement(card: Card): string {
  const town = nth(TOWNS[landOf(card)], card.value + 1);
  const paint = nth(PAINTS, card.value + card.deck) ?? CREAM;
  const street = flat(oval(100, 206, 110, 20), '#e9cf9c');
  return framed(
    card,
    '#6b3a22',
    '#e8b23a',
    'M2 211H198l-6 20 6 20H2l6-20Z',
    street,
    at(100, 197, pen(1.7, town?.(paint) ?? '')),
  );
}

function ruin(card: Card): string {
  const remains = nth(RUINS, SUITS.indexOf(card.suit) + card.value - 1 + card.deck * 4) ?? '';
  const dusk = flat(box(0, 0, 200, 280), '#2b2a63', 0.45);
  return framed(
    card,
    '#23303f',
    GLIMMER,
    'M4 217l8-6H190l6 8v26l-9 6H10l-6-7Z',
    dusk,
    at(100, 198, pen(1.7, remains), 1.1),
  );
}

const FACES = { wild: wilderness, settlement, ruin };

export const frontierCardSvg = (card: Card, site = siteOf(card)): string =>
  svg(200, 280, 1.9, STOCK, FACES[site](card), at(20, 22, cornerIndex(card, 0, 23)));
