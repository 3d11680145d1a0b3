import type { Card, Suit } from '@monster-trainer/engine/core';

/** Jack, queen and king of the first deck, then of the second. */
const NAMES = {
  hearts: ['Millbrook', 'Rosebower', 'Highcrown', 'Honeyhum', 'Tumblefair', 'Bellwether'],
  diamonds: ['Gullhaven', 'Pennymarket', 'Goldendome', 'Loftwick', 'Twinspan', 'Sunstep'],
  clubs: ['Capwell', 'Boughtop', 'Starwatch', 'Timberwheel', 'Burrowby', 'Antlerhall'],
  spades: ['Stiltwater', 'Lanternmere', 'Crookspire', 'Kettlefen', 'Lilymoor', 'Shellback'],
} as const satisfies Record<Suit, readonly string[]>;

export type City = (typeof NAMES)[Suit][number];

/** The city on a face card. A numbered card has none. */
export const cityOf = (card: Card): City | undefined =>
  card.value > 10 ? NAMES[card.suit][card.value - 11 + (card.deck % 2) * 3] : undefined;

export const cityName = (card: Card): string => cityOf(card) ?? '';
