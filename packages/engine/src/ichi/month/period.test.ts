import { expect, test } from 'vitest';
import { frontier } from '../testing/frontier.ts';
import { periodOf } from './period.ts';

const order = (command) => ({ by: 'referee', command }) as const;

test.each([{ type: 'closeMonth' }, { type: 'endCampaign' }, { type: 'setDeadline', minutes: 10, restart: true }])(
  '$type is refused once the month that it names has closed',
  (command) => {
    const table = frontier({ ann: {} }).loose();
    const meant = order({ ...command, ...periodOf(table.game) });
    expect(table.refusal(meant)).toBeNull();
    expect([table.endMonth().refusal(meant), table.refusal(order(command))]).toEqual(['periodOver', null]);
  },
);

test("an order about the year's last month does not close a round of IPRIC, nor one about a round the next", () => {
  const table = frontier({ ann: { rank: 100 } }, { month: 9 })
    .loose()
    .endMonth();
  const refusals = [{ month: 9 }, { month: 9, round: 0 }, { month: 9, round: 1 }, { round: 2 }].map((period) =>
    table.refusal(order({ type: 'closeMonth', ...period })),
  );
  expect(refusals).toEqual(['periodOver', 'periodOver', null, 'periodOver']);
  expect(table.order({ type: 'closeMonth' }).told('timeUp')).toMatchObject({ round: 1, early: true });
});

test('a trainer who ends a month that has just closed keeps the next', () => {
  const table = frontier({ ann: {}, bob: {} }).loose().order({ type: 'closeMonth' });
  expect([1, 2].map((month) => table.refusal('ann', { type: 'endMonth', month }))).toEqual(['periodOver', null]);
});
