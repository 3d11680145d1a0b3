import { expect, test } from 'vitest';
import { close } from '../story/closures.ts';
import { DEEP_SHAFT, frontier, HIGHGATE, MILLBROOK, SMALL_LORE } from '../testing/frontier.ts';
import { postPlea, refreshBoard } from './notice-board.ts';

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

test('no commission is posted for a sealed ruin', () => {
  const table = frontier({ ann: {} }).do((move) => close(move, String(DEEP_SHAFT), 'seal'));
  const calls = Object.values(table.do(refreshBoard, 2, 1, 1, 2, 5).game.calls);
  expect(calls.map(({ kind }) => kind)).toEqual(['homesteader', 'homesteader']);
});

test('a call stands for three months', () => {
  const table = frontier({ ann: {} }).do(refreshBoard);
  const [id] = Object.keys(table.game.calls);
  expect([2, 3, 4].map(() => id in table.endMonth().game.calls)).toEqual([true, true, false]);
});

test('no plea is posted again, on the board or by gossip, until all the others have been', () => {
  const pleas = Object.fromEntries([...'abcdef'].map((title) => [title, { ...SMALL_LORE.pleas.fence, title }]));
  const table = frontier({ ann: {} }, { lore: { ...SMALL_LORE, pleas } }).loose();
  const titles = Array.from({ length: 12 }, (_, turn) => {
    table.do((move) => postPlea(move, move.table, MILLBROOK, turn % 2 ? 'ann' : null));
    return table.told('callPosted').call.title;
  });
  expect(titles.slice(0, 6).sort()).toEqual([...'abcdef']);
  expect(titles.slice(6)).toEqual(titles.slice(0, 6));
});

test('a notice names the skills that it calls for, and keeps its outcomes to itself', () => {
  const calls = posted(1, 2, 4);
  const [threat, plea] = [calls[0], calls.at(-1)];
  expect(threat).toMatchObject({ text: 'A Sprout troubles Millbrook.', tags: ['run', 'mend'] });
  expect(plea.tags).toEqual(['mend', 'charm']);
  expect(JSON.stringify([threat, plea])).not.toMatch(/nods|tires/);
});
