import { type Card, isFaceCard } from '@monster-trainer/engine/core';
import { box } from '../paths.ts';
import { BERRY, CREAM, GOLD, shape, svg } from '../svg.ts';

export const cardSvg = (card: Card): string =>
  svg(200, 280, 2, shape(box(1, 1, 198, 278, 14), isFaceCard(card) ? GOLD : CREAM));
export const cardBackSvg = (): string => svg(200, 280, 2, shape(box(1, 1, 198, 278, 14), BERRY));
