// What each city is good for.
import { type CardMap, cardAt, isFaceCard, type Suit } from '../../core/map.ts';

export const CITY_KINDS = {
  hearts: 'spa',
  diamonds: 'market',
  clubs: 'dojo',
  spades: 'academy',
} as const satisfies Record<Suit, string>;
export type CityKind = (typeof CITY_KINDS)[Suit];

/** Null in the wilderness. */
export function cityKind(map: CardMap, place: number): CityKind | null {
  const card = cardAt(map, place);
  return isFaceCard(card) ? CITY_KINDS[card.suit] : null;
}
