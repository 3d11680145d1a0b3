import { expect, test } from 'vitest';
import { missedIn } from './since.ts';
import { chronicleOf, privately } from './specimens.fixture.ts';

test('another player ending their month is not worth telling', () => {
  expect(missedIn(chronicleOf([[{ type: 'monthEnded', seat: 'bo' }]]), 'ann')).toEqual([]);
});

test('a returning player hears of their own trainer, of offers, of the others, and of a new month', () => {
  const away = chronicleOf([
    [
      privately({ type: 'proposed', seat: 'bo', to: 'ann', kind: 'duel' }),
      { type: 'minorAction', seat: 'bo', action: 'gossip', name: null },
      { type: 'stayedPut', seat: 'ann' },
    ],
    [{ type: 'monthBegan', month: 2 }],
  ]);
  expect(missedIn(away, 'ann')).toMatchObject([
    {
      began: false,
      yours: [{ text: 'I stayed put this month.' }, { text: 'Bo offered Ann a battle.' }],
      reports: [{ text: 'Bo caught up on the gossip.' }],
    },
    { month: 2, began: true },
  ]);
});
