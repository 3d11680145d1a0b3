import { seededDice } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { expect, test } from 'vitest';
import { thumbScale, viewportOf } from '../../../stage/layout/camera.ts';
import { cardCentre } from '../../../stage/layout/table.ts';
import { postOf, tracksOf } from './layout/trails.ts';

test('in any region, the shortest stage can come close enough for a thumb to tell every card from every signpost', () => {
  const shortfalls = Array.from({ length: 40 }, (_, seed) => {
    const { region } = ichiPlains.setup(DEFAULT_OPTIONS, ['ann'], { dice: seededDice(seed), now: 0 }).state;
    const places = Object.keys({ ...region.settlements, ...region.ruins }).map(Number);
    const points = [...places.map((place) => cardCentre(region.map, place)), ...tracksOf(region).map(postOf)];
    const { fit, mostZoom } = viewportOf({ width: 359, height: 160 }, region.map);
    return thumbScale(points) / (fit * mostZoom);
  });
  expect(Math.max(...shortfalls)).toBeLessThanOrEqual(1);
});
