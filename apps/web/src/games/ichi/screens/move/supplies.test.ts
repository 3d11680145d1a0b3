import { expect, test } from 'vitest';
import { suppliesFor } from './supplies.ts';

const TRAINER = { pack: {}, stored: {}, money: 1000 };

test('everything that a plan warns of is bought', () => {
  expect(suppliesFor({ warnings: ['food', 'shelter', 'hurt', 'fire'], kebbleShort: 5 }, TRAINER)).toEqual({
    commands: [
      { type: 'buy', thing: 'kebble', count: 5 },
      { type: 'buy', thing: 'tent', count: 1 },
      { type: 'clinic' },
      { type: 'buy', thing: 'matches', count: 1 },
    ],
    cost: 600,
    lacking: [],
  });
});

test('storage is drawn on before the shop', () => {
  const stored = { kebble: 2, matches: 4 };
  expect(suppliesFor({ warnings: ['food', 'fire'], kebbleShort: 3 }, { ...TRAINER, stored }).commands).toEqual([
    { type: 'fetch', thing: 'kebble', count: 2 },
    { type: 'buy', thing: 'kebble', count: 1 },
    { type: 'fetch', thing: 'matches', count: 4 },
  ]);
});

test('a thin purse buys food first, and skips only what it cannot pay for', () => {
  const supplies = suppliesFor({ warnings: ['food', 'shelter', 'fire'], kebbleShort: 2 }, { ...TRAINER, money: 300 });
  expect(supplies).toMatchObject({ cost: 150, lacking: [{ thing: 'tent', want: 'money' }] });
});

test('nothing is bought that the pack has no room for', () => {
  expect(suppliesFor({ warnings: ['food', 'shelter'], kebbleShort: 5 }, { ...TRAINER, pack: { aloe: 9 } })).toEqual({
    commands: [{ type: 'buy', thing: 'kebble', count: 3 }],
    cost: 150,
    lacking: [
      { thing: 'kebble', want: 'room' },
      { thing: 'tent', want: 'room' },
    ],
  });
});
