import { expect, test } from 'vitest';
import { ichiPlains } from '../ruleset.ts';
import { DUSTWELL, frontier } from '../testing/frontier.ts';

const STOCK = 'Ann will not be coming home to Dustwell.';
const ANN = { name: 'Ann', plight: { cause: 'pit', route: 'lane', ruin: null, beacon: null } } as const;
const lost = (referee) =>
  frontier({ ann: ANN, bob: {} }, { officials: { host: null, referee } })
    .loose()
    .play('ann', { type: 'giveUp' });

test('with no referee the game’s own letter goes at once', () => {
  const table = lost(false);
  expect([table.told('lost').letter, table.game.lettersHome]).toEqual([STOCK, {}]);
});

test('a referee writes it, and everyone reads it', () => {
  const table = lost(true);
  expect([table.told('lost').letter, ichiPlains.awaitsReferee(table.game)]).toEqual(['', true]);
  table.order({ type: 'writeHome', letter: Object.keys(table.game.lettersHome)[0], text: 'She was brave.' });
  expect(table.tellings).toMatchObject([
    { to: 'all', event: { type: 'wroteHome', name: 'Ann', letter: 'She was brave.' } },
  ]);
  expect(ichiPlains.awaitsReferee(table.game)).toBe(false);
});

test('if they have not by the end of the next month, or of the campaign, the game’s own goes', () => {
  const table = lost(true).play('ann', { type: 'create', name: '', knack: 'tinker', home: DUSTWELL, starter: 'pup' });
  expect(table.endMonth().told('wroteHome')).toBeUndefined();
  expect(table.endMonth().told('wroteHome').letter).toBe(STOCK);
  expect(lost(true).order({ type: 'endCampaign' }).told('wroteHome').letter).toBe(STOCK);
});
