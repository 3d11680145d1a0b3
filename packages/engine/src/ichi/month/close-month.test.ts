import { expect, test } from 'vitest';
import { seasonOf, yearOf } from '../calendar.ts';
import { frontier, legamon } from '../testing/frontier.ts';

const END = { type: 'endMonth' } as const;

test('3 months make a season, and 3 seasons a year', () => {
  const dates = [1, 3, 4, 7, 9, 10].map((month) => `${seasonOf(month)} ${yearOf(month)}`);
  expect(dates).toEqual(['thaw 1', 'thaw 1', 'scorch 1', 'frost 1', 'frost 1', 'thaw 2']);
});

test('the month closes when all are done, and a trainer who is done may still shop', () => {
  const table = frontier({ ann: {}, bob: {} }).play('ann', END);
  expect([table.game.month, table.waiting]).toEqual([1, ['bob']]);
  expect(table.refusal('ann', { type: 'job' })).toBe('notNow');
  expect(table.refusal('ann', { type: 'buy', thing: 'rope', count: 1 })).toBeNull();
  expect([table.play('bob', END).game.month, table.waiting]).toEqual([2, ['ann', 'bob']]);
});

test("the month's end is a full rest, which empties injury slots but for those filled for good", () => {
  const hurt = { hp: 1, faints: 2, losses: { hd: 1 }, statuses: ['poison'], struggling: true };
  const ann = {
    injuries: 1,
    scars: 1,
    restless: 2,
    team: [legamon(hurt)],
    boarded: [legamon({ ...hurt, id: 'away' })],
  };
  const rested = { injuries: 0, scars: 1, restless: 0, team: [legamon()], boarded: [legamon({ id: 'away' })] };
  expect(frontier({ ann }).endMonth().trainer()).toMatchObject(rested);
});

test('a new month brings fresh actions and duels, and proposals lapse', () => {
  const table = frontier({ ann: { took: { major: true, minor: true }, duelled: ['cy'] }, bob: {} });
  table.play('ann', { type: 'proposeDuel', to: 'bob', auto: false }).endMonth();
  expect(table.trainer()).toMatchObject({ took: { major: false, minor: false }, done: false, duelled: [] });
  expect(table.game.proposals).toEqual({});
});

test('one more route opens each year, uncharted, while any is left', () => {
  const table = frontier({ ann: {} }, { month: 8 });
  expect(table.endMonth().game.region.routes).not.toHaveProperty('cutoff');
  expect(table.endMonth().game.region.routes.cutoff.charted).toBeNull();
  while (table.game.month < 20) table.endMonth();
  expect(Object.keys(table.game.region.routes)).toEqual(['lane', 'pass', 'cutoff']);
});

test('when only a stuck trainer is left, one month closes and a ranger is sought', () => {
  const plight = { cause: 'pit', route: 'lane', ruin: null, beacon: null } as const;
  const table = frontier({ ann: { plight }, bob: {} }).play('ann', { type: 'sendBeacon' });
  table.loose().system({ type: 'resign', seat: 'bob' });
  expect([table.game.month, table.trainer().plight, table.waiting]).toEqual([2, null, ['ann']]);
});
