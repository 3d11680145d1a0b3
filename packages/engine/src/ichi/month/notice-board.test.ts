import { expect, test } from 'vitest';
import { DEEP_SHAFT, frontier, HIGHGATE, MILLBROOK } from '../testing/frontier.ts';
import { refreshBoard } from './notice-board.ts';

const posted = (...dice) => Object.values(frontier({ ann: {} }).do(refreshBoard, ...dice).game.calls);

test.each([2, 3])("on a d3 of %i, the month brings only homesteaders' pleas", (face) => {
  expect(posted(face, face).map(({ kind }) => kind)).toEqual(['homesteader', 'homesteader']);
});

test('a threat is posted one month in three', () => {
  expect(posted(1, 2, 4)[0]).toMatchObject({ kind: 'threat', place: MILLBROOK, species: 'sprout' });
});

test('a baron posts a paid commission at the settlement nearest its ruin', () => {
  const commission = { kind: 'commission', patron: 'Boone', ruin: DEEP_SHAFT, place: HIGHGATE, pay: 1100 };
  expect(posted(2, 1, 1, 2, 5)[0]).toMatchObject(commission);
});

test('a call stands for three months', () => {
  const table = frontier({ ann: {} }).do(refreshBoard);
  const [id] = Object.keys(table.game.calls);
  expect([2, 3, 4].map(() => id in table.endMonth().game.calls)).toEqual([true, true, false]);
});
