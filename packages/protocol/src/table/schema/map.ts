// The map of cards as schema. Both games are played on one.
import type { Card, CardMap } from '@monster-trainer/engine/core';
import { dictionary, number, record, word } from './mirror.ts';

export const map = record<CardMap>('CardMap', {
  width: number,
  height: number,
  cards: dictionary(record<Card>('Card', { suit: word(), value: number, deck: number })),
});
