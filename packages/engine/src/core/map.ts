// The map: playing cards dealt face up in a grid. A place is a card's index in that grid, row by row.
import { draw, type Roller } from './dice.ts';

export const SUITS = ['hearts', 'diamonds', 'clubs', 'spades'] as const;
export type Suit = (typeof SUITS)[number];

export const SHAPES = ['rectangle', 'island', 'ring'] as const;
export type Shape = (typeof SHAPES)[number];

export type Terrain = 'plains' | 'forest' | 'swamp';

export interface Card {
  suit: Suit;
  /** 1 is the ace; 11, 12 and 13 are the jack, queen and king. */
  value: number;
  /** 0, or 1 for a card of the second deck. */
  deck: number;
}

export interface Layout {
  width: number;
  height: number;
  shape: Shape;
}

export interface CardMap {
  width: number;
  height: number;
  /** By place. The gaps of an island or a ring have no entry. */
  cards: Record<number, Card>;
}

const TERRAIN: Record<Suit, Terrain> = { hearts: 'plains', diamonds: 'plains', clubs: 'forest', spades: 'swamp' };
const DECK_SIZE = 52;

export const terrainOf = (card: Card): Terrain => TERRAIN[card.suit];
export const isFaceCard = (card: Card): boolean => card.value > 10;
export const placesOf = (map: CardMap): number[] => Object.keys(map.cards).map(Number);

export function cardAt(map: CardMap, place: number): Card {
  const card = map.cards[place];
  if (!card) throw new Error(`There is no card at ${place}`);
  return card;
}

/** The places that get a card. Every shape is connected. */
export function outline({ width, height, shape }: Layout): number[] {
  const shorter = Math.min(width, height);
  const corner = Math.max(1, Math.floor((shorter - 1) / 3));
  const band = shorter < 6 ? 1 : 2;
  return Array.from({ length: width * height }, (_, place) => place).filter((place) => {
    const column = place % width;
    const row = Math.floor(place / width);
    const fromSide = Math.min(column, width - 1 - column);
    const fromEnd = Math.min(row, height - 1 - row);
    if (shape === 'island') return fromSide + fromEnd >= corner;
    return shape === 'rectangle' || Math.min(fromSide, fromEnd) < band;
  });
}

/** Shuffles one deck, or two if one is too few, and deals until `accept` is satisfied. */
export function deal(layout: Layout, roll: Roller, accept: (cards: Card[]) => boolean): CardMap {
  const places = outline(layout);
  const pack = Array.from({ length: Math.ceil(places.length / DECK_SIZE) }, (_, deck) =>
    SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, index): Card => ({ suit, value: index + 1, deck }))),
  ).flat();
  for (;;) {
    const dealt = draw(roll, pack, places.length);
    if (!accept(dealt)) continue;
    const cards = Object.fromEntries(dealt.map((card, index) => [places[index], card]));
    return { width: layout.width, height: layout.height, cards };
  }
}

export function neighbours({ width, cards }: CardMap, place: number): number[] {
  const column = place % width;
  const around = [place - width, column > 0 ? place - 1 : -1, column < width - 1 ? place + 1 : -1, place + width];
  return around.filter((next) => next in cards);
}

// A map never changes once dealt, so its distances are worked out once.
const measured = new WeakMap<CardMap, Map<number, number>[]>();

/** The orthogonal steps from `start` to every card, nearest first. */
export function stepsFrom(map: CardMap, start: number): ReadonlyMap<number, number> {
  const known = measured.get(map) ?? [];
  if (known[start]) return known[start];
  const steps = new Map([[start, 0]]);
  for (const [place, distance] of steps) {
    for (const next of neighbours(map, place)) if (!steps.has(next)) steps.set(next, distance + 1);
  }
  known[start] = steps;
  measured.set(map, known);
  return steps;
}

export const stepsBetween = (map: CardMap, from: number, to: number): number =>
  stepsFrom(map, from).get(to) ?? Number.POSITIVE_INFINITY;

/** A shortest path, with both ends. */
export function pathBetween(map: CardMap, from: number, to: number): number[] {
  const left = stepsBetween(map, to, from);
  const next = neighbours(map, from).find((place) => stepsBetween(map, to, place) < left);
  return next === undefined ? [from] : [from, ...pathBetween(map, next, to)];
}
