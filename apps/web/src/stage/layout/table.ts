// Where cards and counters lie on the table, in the units of the card art.
import type { CardMap } from '@monster-trainer/engine/core';
import { type Point, type Size, scatter } from './box.ts';

export type GridSize = Pick<CardMap, 'width' | 'height'>;

export const CARD: Size = { width: 200, height: 280 };
/** A card with its share of the gaps around it. */
export const CELL: Size = { width: 222, height: 300 };

export const tableSize = (grid: GridSize): Size => ({
  width: grid.width * CELL.width,
  height: grid.height * CELL.height,
});

export const cardCentre = ({ width }: GridSize, place: number): Point => ({
  x: ((place % width) + 0.5) * CELL.width,
  y: (Math.floor(place / width) + 0.5) * CELL.height,
});

/** In radians: dealt by hand, but never so crooked that cards touch. */
export const tiltOf = (place: number): number => scatter(place) * 0.028;

/** Where the foot of a counter goes, from the centre of a card that `count` share. The city's name is left clear. */
export function fanOut(index: number, count: number): Point {
  const inFront = count <= 3 ? count : Math.ceil(count / 2);
  const [along, inRow, y] = index < inFront ? [index, inFront, 62] : [index - inFront, count - inFront, -4];
  return { x: (along - (inRow - 1) / 2) * Math.min(84, 190 / inRow), y };
}

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The card that a key leads to, over any gaps. Null if the key is not one that moves. */
export function placeAfterKey(map: CardMap, from: number, key: string): number | null {
  const step = STEPS[key === 'Home' ? 'ArrowLeft' : key === 'End' ? 'ArrowRight' : key];
  if (!step) return null;
  const passed: number[] = [];
  let column = (from % map.width) + step.x;
  let row = Math.floor(from / map.width) + step.y;
  for (; column >= 0 && column < map.width && row >= 0 && row < map.height; column += step.x, row += step.y) {
    if (map.cards[row * map.width + column]) passed.push(row * map.width + column);
  }
  return passed.at(key in STEPS ? 0 : -1) ?? from;
}
