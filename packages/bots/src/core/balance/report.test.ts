import { expect, test } from 'vitest';
import { measure } from '../../trainer/balance.ts';
import { simulate } from '../sim/simulate.ts';
import { barsOf, matchUp, pageOf } from './report.ts';

test('a single game cannot be even, and the report says so', async () => {
  const page = pageOf(await measure((_, run) => simulate(run), 1e-6));
  expect(page).toMatch(/Wins by starting skills \| 18.0% to 32.0% \| 0.0% .*\*\*missed\*\*/);
  expect(page).toMatch(/Easy beats Random, in 1 games \| at least 90.0% \| 100.0% .*\| met/);
  expect(page).toContain('](actions.svg)');
});

test('a match-up is met by its rate, and bars are labelled and sorted', async () => {
  const winning = (rate) => async () => ({ matchUp: { rate, low: 0, high: 1 } });
  const run = { games: 2, bots: 'hard', against: 'normal' };
  const findings = await Promise.all([0.64, 0.65].map((rate) => matchUp(winning(rate), run, 0.65)));
  expect(findings.map(({ met }) => met)).toEqual([false, true]);
  expect(barsOf({ makeMoney: 1, 'urban3-country5': 2 }).map(({ label }) => label)).toEqual([
    'Urban 3, Country 5',
    'Make money',
  ]);
});
