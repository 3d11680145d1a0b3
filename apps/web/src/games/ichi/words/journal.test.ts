import { MILLBROOK } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { journalPage } from './journal.ts';
import { chronicleOf, privately } from './specimens.fixture.ts';

const month = chronicleOf([
  [
    privately({ type: 'bought', seat: 'ann', thing: 'kebble', count: 2, money: 100 }),
    privately({ type: 'bought', seat: 'ann', thing: 'tent', count: 1, money: 300 }),
    { type: 'setOut', seat: 'ann', kind: 'travel', towards: 'Millbrook' },
    { type: 'minorAction', seat: 'bo', action: 'job', name: null },
    privately({ type: 'dayBroke', seat: 'ann', day: 1, weather: 'rain', roll: { sides: 20, faces: [14] } }),
    privately({ type: 'approached', seat: 'ann', label: 'Wade', check: null, text: 'It is cold.' }),
    privately({ type: 'xp', seat: 'ann', names: ['Pup', 'Tick'], amount: 1, cause: 'obstacle' }),
    { type: 'answeredBeacon', seat: 'bo', whom: 'ann', name: '' },
    { type: 'returned', seat: 'ann', kind: 'travel', place: MILLBROOK, achieved: true },
    { type: 'rank', seat: 'ann', amount: 10, rank: 10, cause: 'charting' },
  ],
]);
const pageFor = (reader: string | null) => month.map((chapter) => journalPage(chapter, 'ann', reader))[0];

test('your own journal is in the first person, day by day, with the sums at the foot', () => {
  expect(pageFor('ann')).toEqual({
    month: 1,
    paragraphs: [
      { lead: '', text: 'I laid in Kebble ×2 and Tent.' },
      { lead: '', text: 'I set out for Millbrook.' },
      { lead: 'Day 1, rain', text: 'My choice: Wade. It is cold. Bo answered the beacon, and brought me home.' },
      { lead: '', text: 'I rode into Millbrook.' },
    ],
    accounts: ['+10 Rank', '+2 XP', '400c out'],
  });
});

test.each(['bo', null])('anyone else (%s) reads only what was public, whatever they were told', (reader) => {
  expect(pageFor(reader)).toEqual({
    month: 1,
    paragraphs: [
      { lead: '', text: 'Ann set out for Millbrook. Bo answered the beacon, and brought Ann home.' },
      { lead: '', text: 'Ann rode into Millbrook.' },
    ],
    accounts: ['+10 Rank'],
  });
});
