import { LIMITS } from '@monster-trainer/protocol/table';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { awake, useFakeClocks } from '../../testing/awake.ts';
import { seededTable } from '../../testing/seeded-table.ts';
import { alertsAt, alertsRaised } from '../alerts/occasion.ts';
import { summaryOf } from './summary.ts';

const DAY_MS = 24 * 3600 * 1000;

beforeEach(useFakeClocks);
afterEach(() => vi.useRealTimers());

/** Its months last two days. */
async function campaign(terms = {}) {
  const t = seededTable('ichi-plains', terms);
  for (const name of t.owing()) t.play(name, await t.suggestion(name));
  return t;
}

const goAway = (t, name, days) => t.ask(name, { type: 'away', until: t.now + days * DAY_MS });

test('the month closes without somebody who is away, but only once the others are done', async () => {
  const t = await campaign();
  goAway(t, 'Bo', 5);
  const { live, settledAfter } = await awake(t.leave('Ada').leave('Bo'));
  expect((await settledAfter(1000)).seats.s2.decision).toBe(1);
  await live.submit({ by: 'Ada', command: { type: 'play', decision: 1, command: { type: 'endMonth' } } });
  const { state } = await settledAfter(1000);
  expect([state.month, state.trainers.s2.took]).toEqual([2, { major: false, minor: false }]);
});

test('with everybody away, months go by their deadlines, orders are followed, and the absence ends on its day', async () => {
  const t = await campaign({ names: ['Ada'], bots: 1 });
  const legamon = t.table.state.trainers.s1.team[0].id;
  const months = [1, 2, 3].map(() => ({ major: null, minor: { type: 'train', legamon } }));
  t.play('Ada', { type: 'setStanding', months, budget: 0 });
  goAway(t, 'Ada', 3);
  const back = t.seat('Ada').awayUntil;
  // A bot that left town could light a beacon, which would rightly stop the orders.
  const { settledAfter } = await awake(t.leave('Ada'), { bots: { normal: t.game.bots.standIn } });
  expect((await settledAfter(1000)).state.month).toBe(1);
  const second = await settledAfter(2 * DAY_MS);
  expect([second.state.month, second.state.trainers.s1.standing.begun.length]).toEqual([2, 1]);
  expect(second.state.trainers.s1.team[0].xp).toBeGreaterThan(0);
  expect(summaryOf(second, t.game.ruleset).deadline).toBe(back);
  expect((await settledAfter(DAY_MS)).seats.s1).not.toHaveProperty('awayUntil');
});

test('nobody who is away is reminded or awaited, and they are again on their return', async () => {
  const t = await campaign();
  const reminded = (alerts) => alerts.filter(({ kind }) => kind === 'deadline').map(({ person }) => person);
  goAway(t, 'Bo', 1);
  const away = t.table;
  expect(reminded(alertsAt(away, t.game.occasions, t.now))).toEqual(['Ada']);
  expect(summaryOf(away, t.game.ruleset).waitingOn).toEqual(['Ada']);
  t.wait(DAY_MS).fromServer({ type: 'caughtUp' });
  expect(t.notices).toEqual([{ type: 'dueBack', name: 'Bo' }]);
  expect(reminded(alertsRaised(away, t.table, t.game.occasions, t.now))).toEqual(['Bo']);
});

test('an absence is by post, for a player, within its limit, and ends with their return or their seat', async () => {
  const t = await campaign();
  const live = await campaign({ options: { deadlineMinutes: 15 } });
  expect([goAway(live, 'Ada', 1), goAway(t, 'Cy', 1)]).toEqual(['notByPost', 'notSeated']);
  expect([goAway(t, 'Ada', 0), goAway(t, 'Ada', LIMITS.awayDays + 1)]).toEqual(['badReturn', 'badReturn']);
  expect([goAway(t, 'Ada', LIMITS.awayDays), goAway(t, 'Bo', 1)]).toEqual(['ok', 'ok']);
  t.ask('Ada', { type: 'away', until: null });
  t.watch('Cy').ask('Bo', { type: 'handOver', seat: 's2', to: 'Cy' });
  expect([t.seat('Ada').awayUntil, t.seat('Cy').awayUntil]).toEqual([undefined, undefined]);
});

test('a host who said that they were away only lends hosting', async () => {
  const t = await campaign();
  goAway(t, 'Ada', 30);
  t.leave('Ada')
    .wait(15 * DAY_MS)
    .fromServer({ type: 'hostAway' });
  expect(t.table).toMatchObject({ host: 'Bo', lender: 'Ada' });
});
