import { sealedBids } from '@monster-trainer/engine/auction';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { PRESETS } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { randomBot } from '../bot.ts';
import { play } from './play.ts';
import { dealsOf, simulate } from './simulate.ts';
import { summaryOf } from './summary.ts';
import { onAllCores } from './workers.ts';

const run = { ruleset: 'monster-trainer', games: 2, players: 2, seed: 1, bots: 'normal', setup: PRESETS.quick };
const figures = async (change) => ({ ...(await simulate({ ...run, ...change })), seed: 0, commandsPerSecond: 0 });

test('a seed always gives the same figures, and another seed others', async () => {
  const report = await figures();
  expect(await figures()).toEqual(report);
  expect(await figures({ seed: 2 })).not.toEqual(report);
  expect(summaryOf(report)).toMatch(/Finished +2\n/);
});

test('the figures are the same on one core and on all', async () => {
  const counted = [];
  const shared = await simulate(
    run,
    onAllCores((done) => counted.push(done)),
  );
  expect({ ...shared, seed: 0, commandsPerSecond: 0 }).toEqual(await figures());
  expect(counted).toEqual([1, 2]);
});

test('bots play a campaign until one of them is champion, at the end of a year', async () => {
  const report = await figures({ ruleset: 'ichi-plains', games: 1, setup: DEFAULT_OPTIONS });
  expect([report.finished, report.medianTurns % 9]).toEqual([1, 0]);
  expect(summaryOf(report)).toContain(`A champion by year ${report.medianTurns / 9}`);
});

test('a match-up plays each seed with the bot in each seat, and counts its wins wherever it sits', async () => {
  const [first, swapped, next] = dealsOf({ ...run, games: 3, against: 'random' });
  expect([first.lineup, swapped.lineup]).toEqual([
    ['normal', 'random'],
    ['random', 'normal'],
  ]);
  expect([swapped.seed === first.seed, next.seed === first.seed]).toEqual([true, false]);
  expect((await figures({ against: 'random' })).matchUp).toMatchObject({ rate: 1, of: 2 });
});

test('a lone player wins with whatever they chose', async () => {
  const { winRates } = await figures({ games: 1, players: 1 });
  expect(Object.values(winRates).flatMap(Object.values)).toMatchObject(Array(4).fill({ rate: 1, of: 1 }));
});

test('a game that does not end is counted as unfinished', async () => {
  const setup = { ...PRESETS.classic, champion: 20 };
  expect(await figures({ games: 1, players: 1, bots: 'random', setup })).toMatchObject({
    finished: 0,
    medianTurns: null,
  });
});

test('the random bot plays any ruleset', async () => {
  const bots = { a: randomBot(sealedBids), b: randomBot(sealedBids) };
  const { outcome } = await play({ ruleset: sealedBids, options: { lasts: 1 }, bots, seed: 1, mostCommands: 2 });
  expect(outcome.winners).toHaveLength(1);
});
