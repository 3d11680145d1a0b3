// The lie of the land: a card's terrain, and the settlement from which a ruin is visited.
import { type CardMap, cardAt, SUITS, stepsBetween } from '../../core/map.ts';
import type { Place } from '../campaign.ts';
import { LANDS, type Land } from '../content/almanac.ts';

export const landAt = (map: CardMap, place: Place): Land => LANDS[SUITS.indexOf(cardAt(map, place).suit)] ?? LANDS[0];

export const baseFor = (map: CardMap, settlements: Place[], ruin: Place): Place =>
  settlements.reduce((best, place) => (stepsBetween(map, ruin, place) < stepsBetween(map, ruin, best) ? place : best));
