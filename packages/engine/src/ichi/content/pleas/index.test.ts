import { expect, test } from 'vitest';
import { MONTHS_A_YEAR } from '../../calendar.ts';
import { MONTH_RULINGS } from '../../month/rulings.ts';
import { blanksIn, usesUp, wins } from '../encounters/stakes.fixture.ts';
import { PLEAS } from './index.ts';

test('there are pleas for two years of the board, and for six trainers to hear of four each a year', () => {
  expect(PLEAS.length).toBeGreaterThanOrEqual(2 * (MONTHS_A_YEAR * MONTH_RULINGS.pleasEachMonth + 6 * 4));
});

test('a notice names the homesteader and the settlement, and no title or label has a blank', () => {
  for (const plea of PLEAS) {
    const { title, text, approaches } = plea;
    expect([blanksIn(text), blanksIn(plea)], title).toEqual(Array(2).fill(['{name}', '{place}']));
    expect(blanksIn([title, approaches.map(({ label }) => label)]), title).toEqual([]);
  }
});

test('a plea has a check for each of its two days, and one more approach at most', () => {
  for (const { title, approaches } of PLEAS) {
    expect(approaches.filter(({ check }) => check).length, title).toBe(2);
    expect(approaches.length, title).toBeLessThanOrEqual(3);
  }
});

test('Rank takes a check or a sacrifice, and each approach has thanks of its own', () => {
  for (const { title, approaches } of PLEAS) {
    for (const approach of approaches)
      expect(wins(approach, 'helped'), title).toBe(approach.check !== undefined || usesUp(approach));
    const thanks = approaches.map(({ success }) => success.effects.filter(({ is }) => is !== 'helped'));
    expect(thanks, title).not.toContainEqual([]);
    expect(new Set(thanks.map((effects) => JSON.stringify(effects))).size, title).toBe(approaches.length);
  }
});
