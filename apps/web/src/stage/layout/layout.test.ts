import { type CardMap, deal, seededDice, streamOf } from '@monster-trainer/engine/core';
import { describe, expect, test } from 'vitest';
import type { Box, Point } from './box.ts';
import {
  closingIn,
  FITTED,
  onStage,
  panned,
  showing,
  thumbScale,
  transformOf,
  viewportOf,
  withinThumb,
  zoomed,
} from './camera.ts';
import { CELL, cardCentre, fanOut, placeAfterKey, tableSize } from './table.ts';

const PHONE = { width: 375, height: 300 };
const SCREENS = [PHONE, { width: 375, height: 640 }, { width: 800, height: 700 }, { width: 3840, height: 2160 }];
const GRID = { width: 7, height: 7 };

const holds = (box: Box, { x, y }: Point): boolean =>
  Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y) >= -1e-6;

describe('the camera', () => {
  test.each(SCREENS)('fits a map of any size into $width × $height, clear of the buttons', (size) => {
    for (const grid of [GRID, { width: 4, height: 10 }, { width: 10, height: 4 }]) {
      const viewport = viewportOf(size, grid);
      const transform = transformOf(FITTED, viewport);
      const { width, height } = tableSize(grid);
      expect(holds(viewport.box, transform) && holds(viewport.box, onStage(transform, { x: width, y: height }))).toBe(
        true,
      );
      expect(viewport.rail === 'side' ? viewport.box.x : viewport.box.y).toBeGreaterThan(44);
    }
  });

  test('zooming keeps what is under the pointer there', () => {
    const viewport = viewportOf(PHONE, GRID);
    const card = cardCentre(GRID, 17);
    const pointer = onStage(transformOf(FITTED, viewport), card);
    const { x, y } = onStage(transformOf(zoomed(FITTED, viewport, 3, pointer), viewport), card);
    expect(Math.hypot(x - pointer.x, y - pointer.y)).toBeCloseTo(0);
  });

  test('the map cannot be dragged out of sight, or shrunk past its fit', () => {
    const viewport = viewportOf(PHONE, GRID);
    const dragged = panned(zoomed(FITTED, viewport, 3), viewport, { x: 9999, y: 9999 });
    expect(transformOf(dragged, viewport).x).toBeCloseTo(viewport.box.x);
    expect(zoomed(dragged, viewport, 0.01)).toEqual(FITTED);
  });

  test('a card out of sight is panned to, and one in sight moves nothing', () => {
    const viewport = viewportOf(PHONE, GRID);
    const close = zoomed(FITTED, viewport, 3);
    expect(
      holds(viewport.box, onStage(transformOf(showing(close, viewport, 48), viewport), cardCentre(GRID, 48))),
    ).toBe(true);
    expect(showing(close, viewport, 24)).toBe(close);
  });

  test('on a phone, a few cards are brought to the size of a thumb', () => {
    const viewport = viewportOf(PHONE, GRID);
    const transform = transformOf(closingIn(viewport, [0, 1, 7]), viewport);
    expect(transform.scale * CELL.width).toBeCloseTo(44);
    expect([0, 1, 7].every((place) => holds(viewport.box, onStage(transform, cardCentre(GRID, place))))).toBe(true);
    expect(closingIn(viewport, [0, 48])).toBe(FITTED);
  });

  test('points in reach are brought a thumb apart, even if the map then overflows', () => {
    const viewport = viewportOf(PHONE, GRID);
    const least = thumbScale([cardCentre(GRID, 0), { x: 221, y: 200 }, cardCentre(GRID, 48)]);
    expect(transformOf(closingIn(viewport, [0, 48], 72, least), viewport).scale * 110).toBeCloseTo(44);
    expect(thumbScale([cardCentre(GRID, 0)])).toBe(0);
  });

  test('cards in reach are as wide as a thumb however far apart they lie, with the suggested one in view', () => {
    const viewport = viewportOf(PHONE, GRID);
    const transform = transformOf(withinThumb(viewport, [0, 24, 48], 48), viewport);
    expect(transform.scale * CELL.width).toBeCloseTo(44);
    expect(holds(viewport.box, onStage(transform, cardCentre(GRID, 48)))).toBe(true);
    expect(withinThumb(viewportOf({ width: 800, height: 700 }, GRID), [0, 48], 48)).toBe(FITTED);
  });
});

describe('the table', () => {
  test('up to eight counters on a card each have their own spot', () => {
    for (let count = 1; count <= 8; count++) {
      const spots = Array.from({ length: count }, (_, index) => fanOut(index, count));
      expect(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
      expect(spots.every(({ x }) => Math.abs(x) < 100)).toBe(true);
    }
  });

  test('arrow keys step over gaps and stop at edges', () => {
    const ring: CardMap = deal({ width: 5, height: 5, shape: 'ring' }, streamOf(seededDice(1), 'table'), () => true);
    const from10 = ['ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'a'].map((key) => placeAfterKey(ring, 10, key));
    expect(from10).toEqual([14, 10, 5, 15, null]);
    expect(['Home', 'End'].map((key) => placeAfterKey(ring, 2, key))).toEqual([0, 4]);
  });
});
