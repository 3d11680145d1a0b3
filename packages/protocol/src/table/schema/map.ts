// The map of cards as schema. Both games are played on one.
import type { Card, CardMap } from '@monster-trainer/engine/core';
import { dictionary, type Mirror, number, record, word } from './mirror.ts';

const card = record<Card>('Card', { suit: word(), value: number, deck: number });
const byCard = record<CardMap>('CardMap', { width: number, height: number, cards: dictionary(card) });

type Columns = Omit<CardMap, 'cards'> & { [Field in keyof Card]: Record<string, Card[Field]> };

const byField = record<Columns>('CardColumns', {
  width: number,
  height: number,
  suit: dictionary(word()),
  value: dictionary(number),
  deck: dictionary(number),
});

function columnsOf({ cards, ...size }: CardMap): Columns {
  const column = <Field extends keyof Card>(field: Field) =>
    Object.fromEntries(Object.entries(cards).map(([place, each]) => [place, each[field]]));
  return { ...size, suit: column('suit'), value: column('value'), deck: column('deck') };
}

function mapOf({ suit: suits, value, deck, ...size }: Columns): CardMap {
  const cards = Object.entries(suits).map(([place, suit]) => [place, { suit, value: value[place], deck: deck[place] }]);
  return { ...size, cards: Object.fromEntries(cards) };
}

const read = new WeakMap<Columns, CardMap>();

/** Each field of the cards has a map by place. A record for every card would be a quarter of a room's schema. */
export const map: Mirror<CardMap> = {
  type: byField.type,
  write: (value, before, stored) => byField.write(columnsOf(value), before && columnsOf(before), stored),
  read(stored, cache, parent) {
    const columns = byField.read(stored, cache, parent);
    const known = read.get(columns) ?? mapOf(columns);
    read.set(columns, known);
    return known;
  },
  fits: byCard.fits,
};
