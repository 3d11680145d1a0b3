// Corner indices, as strokes, because fonts do not load inside an image.
import type { Card, Suit } from '@monster-trainer/engine/core';
import { at, BERRY, flat, INK, line } from '../svg.ts';

const VALUES = [
  'M-7 9L0-9 7 9M-4 4h8',
  'M-6-5C-4-12 8-10 5-2L-6 9H6',
  'M-5-7C4-13 10-2-1-1 11 0 5 14-6 7',
  'M3 9V-9L-7 4H7',
  'M5-9H-4L-5-1C10-6 9 15-6 7',
  'M4-9C-9-9-8 9 0 9 8 9 8-6-5 1',
  'M-6-9H6L-2 9',
  'M0-1C-8-3-5-9 0-9S8-3 0-1C-9 1-7 9 0 9S9 1 0-1',
  'M-4 9C9 9 8-9 0-9-8-9-8 6 5-1',
  'M-11-6l3-3V9M5-9C-2-9-2 9 5 9S12-9 5-9',
  'M4-9V4C4 11-6 11-6 4',
  'M0-9C-10-9-10 9 0 9S10-9 0-9M2 4l6 7',
  'M-5-9V9M6-9L-5 2M-1-1L7 9',
];

const PIPS: Record<Suit, string> = {
  hearts: 'M0 9C-16-2-6-14 0-5 6-14 16-2 0 9Z',
  diamonds: 'M0-10L8 0 0 10-8 0Z',
  clubs: 'M-4 10l3-7C-11 10-13-4-4-3-9-13 9-13 4-3 13-4 11 10 1 3l3 7Z',
  spades: 'M0-10C14 0 8 9 1 4l3 6h-8l3-6C-8 9-14 0 0-10Z',
};

/** The value at the origin, and its pip at an offset. */
export function cornerIndex(card: Card, pipX: number, pipY: number): string {
  const colour = card.suit === 'hearts' || card.suit === 'diamonds' ? BERRY : INK;
  return line(VALUES[card.value - 1] ?? '', 3.6, colour) + at(pipX, pipY, flat(PIPS[card.suit], colour));
}
