// The country behind a card and behind its battles, drawn to any width so that both show the same place.
import {
  between,
  type Card,
  isFaceCard,
  pick,
  type Random,
  SUITS,
  seededRandom,
  terrainOf,
} from '@monster-trainer/engine/core';
import { blend, lighter } from '../colour.ts';
import { box, oval } from '../paths.ts';
import { at, faded, flat, line, times, WHITE } from '../svg.ts';
import {
  birds,
  bush,
  cloud,
  flower,
  grass,
  LEAF,
  lily,
  pine,
  reeds,
  snag,
  spark,
  toadstool,
  tree,
  willow,
} from './nature.ts';

const SKIES = {
  plains: [
    ['#7cc4ec', '#e9f6dc'],
    ['#93d2ee', '#fdf2c8'],
    ['#f7b58c', '#fdeeb8'],
  ],
  forest: [
    ['#8fd0c0', '#eef5c0'],
    ['#6fb8b4', '#d9eeb4'],
    ['#b5dca0', '#fbf0b8'],
  ],
  swamp: [
    ['#7f76b8', '#ecc9c4'],
    ['#5f6fa8', '#bfdcc8'],
    ['#9c7cb4', '#f4d6ae'],
  ],
} as const;

const GROUNDS = {
  hearts: ['#b5d86c', '#86bb55'],
  diamonds: ['#efd77e', '#d2b654'],
  clubs: ['#78b05a', '#3f7f4c'],
  spades: ['#7fb5a8', '#41777f'],
} as const;

export const randomFor = (card: Card): Random =>
  seededRandom(SUITS.indexOf(card.suit) * 100 + card.deck * 20 + card.value);

export function ridge(random: Random, width: number, y: number, rise: number, foot: number): string {
  const humps = times(
    Math.ceil(width / 100) + 1,
    () => `q${between(random, 40, 70)} ${-between(random, rise / 3, rise)} 110 0`,
  );
  return `M${-between(random, 0, 80)} ${y}${humps}V${foot}H-80Z`;
}

/** Scatters so many drawings to every 200 of the width, between two heights. */
export const strewer =
  (random: Random, width: number) => (per200: number, top: number, bottom: number, draw: () => string) => {
    const count = Math.round((per200 * width) / 200);
    return times(count, (index) =>
      at(((index + random()) * width) / count, between(random, top, bottom), draw(), 0.8 + random() * 0.4),
    );
  };

export function landscape(card: Card, width: number, height: number, horizon: number): string {
  const random = randomFor(card);
  const terrain = terrainOf(card);
  const [zenith, haze] = pick<readonly [string, string]>(random, SKIES[terrain]);
  const [far, near] = GROUNDS[card.suit];
  const strew = strewer(random, width);
  const sunX = between(random, width * 0.4, width * 0.8);
  const distant = blend(terrain === 'plains' ? '#6fae9a' : '#3f7a70', haze, 0.4);
  const sky =
    faded(box(0, 0, width, horizon + 20), zenith, haze) +
    flat(oval(sunX, 48, 24), '#fff8d0', 0.3) +
    flat(oval(sunX, 48, 15), '#fff6c8') +
    strew(2, 35, horizon - 55, () => cloud) +
    strew(1, 30, horizon - 60, () => birds);
  const woods = strew(terrain === 'forest' ? 9 : 3, horizon - 4, horizon + 4, () =>
    flat(
      terrain === 'forest'
        ? 'M-20 0l12-30h-6l10-24h-4L0-78l8 24H4l10 24H8L20 0Z'
        : 'M-2 0v-12c-18 0-12-26 2-26s20 26 2 26V0Z',
      distant,
    ),
  );
  const ground = faded(ridge(random, width, horizon + 4, terrain === 'swamp' ? 6 : 24, height), far, near);
  const low = [horizon + 20, height - 6] as const;
  const cover = {
    plains: () =>
      flat(ridge(random, width, horizon + 56, 36, height), near, 0.45) +
      strew(8, ...low, () => grass) +
      strew(7, ...low, () => flower(pick(random, [WHITE, '#f2707c', '#fbe9a0']))),
    forest: () => strew(4, ...low, () => flat(oval(0, 0, 24, 5), lighter(far), 0.35)) + strew(9, ...low, () => grass),
    swamp: () =>
      strew(3, ...low, () => flat(oval(0, 0, 34, 7), '#7f9c58', 0.8) + grass) +
      strew(7, ...low, () => line('M-9 0H9m-4 4h10', 1.4, WHITE, 0.4)) +
      strew(4, horizon - 50, horizon + 20, () => spark),
  };
  const leaves = () => pick(random, [LEAF, '#58a055', '#8cbb4c', '#e0993c']);
  const trees = {
    plains: () =>
      strew(1, horizon + 6, horizon + 14, () => at(0, 0, tree(card.suit === 'hearts' ? '#f5b3c4' : LEAF), 0.8)),
    forest: () => strew(4, horizon + 6, horizon + 20, () => at(0, 0, random() < 0.55 ? pine() : tree(leaves()), 1.15)),
    swamp: () => strew(2, horizon + 8, horizon + 18, () => (random() < 0.6 ? at(0, 0, willow, 1.1) : snag)),
  };
  const hills = flat(ridge(random, width, horizon - 12, 66, horizon + 20), blend(distant, haze, 0.45));
  return sky + hills + woods + ground + cover[terrain]() + (isFaceCard(card) ? '' : trees[terrain]());
}

/** A plant for the near corners of the picture. */
export function undergrowth(card: Card, random: Random): string {
  const plants = {
    plains: [bush(), flower(WHITE) + at(10, 3, flower('#f2707c'))],
    forest: [bush('#8fa8f0'), toadstool(), at(0, 0, pine(), 0.7)],
    swamp: [reeds + at(22, 4, lily), reeds],
  };
  return pick(random, plants[terrainOf(card)]);
}
