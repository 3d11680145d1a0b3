import { type Card, isFaceCard, SUITS } from '@monster-trainer/engine/core';
import { expect, test } from 'vitest';
import { cardSvg } from './card.ts';
import { cityName } from './cities.ts';
import { scenerySvg } from './scenery.ts';
import { SKYLINES } from './skylines.ts';

const CARDS = [0, 1].flatMap((deck) =>
  SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, index): Card => ({ suit, value: index + 1, deck }))),
);

test('all 24 cities have their own skyline and their own name of at most 12 letters', () => {
  const names = CARDS.filter(isFaceCard).map(cityName);
  expect(new Set(names).size).toBe(24);
  for (const name of names) expect(name).toMatch(/^[A-Za-z]{1,12}$/);
  expect(new Set(Object.values(SKYLINES).map((draw) => draw())).size).toBe(24);
});

test.each([cardSvg, scenerySvg])(
  '%o draws every card of both decks cleanly, its own way, and the same each time',
  (draw) => {
    const pictures = CARDS.map((card) => draw(card));
    expect(new Set(pictures).size).toBe(CARDS.length);
    expect(CARDS.map((card) => draw(card))).toEqual(pictures);
    for (const picture of pictures) expect(picture).not.toMatch(/NaN|undefined|<text|<script|<style|<filter|href/);
  },
);
