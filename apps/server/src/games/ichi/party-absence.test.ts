// Parties and the people who are not there: alerts, covering bots, and the bots that wait to be invited.
import { planKey } from '@monster-trainer/engine/ichi';
import { frontier, MILLBROOK } from '@monster-trainer/engine/ichi/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { awake, useFakeClocks } from '../../../testing/awake.ts';
import { TestTable } from '../../../testing/table.ts';
import { alertsRaised } from '../../alerts/occasion.ts';
import { unwatchedDueWork } from '../../table/by-post.ts';
import { campaignOccasions } from './occasions.ts';

const DAY_MINUTES = 24 * 60;
const INVITE = { type: 'invite', to: 's2', plan: planKey({ type: 'travel', route: 'pass' }) };
const TOGETHER = { type: 'setOutTogether' };

beforeEach(useFakeClocks);
afterEach(() => vi.useRealTimers());

/** Two trainers in Millbrook. The second is a bot's, unless a person is named for it. */
function inMillbrook(names) {
  const t = new TestTable(names, {}, 'ichi-plains');
  if (names.length < 2) t.ask('Ada', { type: 'addBot' });
  const trainer = { place: MILLBROOK, pack: { tent: 1, kebble: 5 } };
  const closesAt = t.now + DAY_MINUTES * 60_000;
  const rulings = { happenings: { trail: { quiet: 1 } } };
  const { game } = frontier(
    { s1: trainer, s2: trainer },
    { closesAt, options: { deadlineMinutes: DAY_MINUTES }, rulings },
  );
  t.table = { ...t.start().table, state: game };
  return t;
}

const join = (t) => t.play('Bo', { type: 'joinParty', party: t.table.state.trainers.s1.party, follow: false });
const cover = (t, name, seat) => t.ask(name, { type: 'cover', seat, on: true });
const leave = (t, name) => t.ask(name, { type: 'away', until: t.now + 9 * DAY_MINUTES * 60_000 });

test('the guest is alerted to an invitation, and then to the party’s going, and neither alert says where to', () => {
  const t = inMillbrook(['Ada', 'Bo']);
  const alertsOf = (move) => {
    const before = t.table;
    move();
    return alertsRaised(before, t.table, campaignOccasions, t.now).map(({ person, kind }) => [person, kind]);
  };
  const texts = () =>
    campaignOccasions(t.table.state, () => 'Ada', t.now).flatMap(({ kind, text }) => (kind === 'party' ? text : []));
  expect(alertsOf(() => t.play('Ada', INVITE))).toEqual([['Bo', 'party']]);
  expect(texts()).toEqual(['Ada invites you to set out together.']);
  expect([alertsOf(() => join(t)), texts()]).toEqual([[], []]);
  expect(alertsOf(() => t.play('Ada', TOGETHER))).toEqual([['Bo', 'party']]);
  expect(texts()).toEqual(['Your party has set out.']);
});

test.each([
  ['covered', (t) => cover(t, 'Bo', 's2')],
  ['away', (t) => leave(t, 'Bo')],
])('the bot of a member who is %s leaves the leading to their friend', async (_, absent) => {
  const t = inMillbrook(['Ada', 'Bo']);
  const answers = [t.play('Ada', INVITE), join(t), t.play('Ada', TOGETHER), absent(t)];
  const { expedition } = t.table.state.trainers.s1;
  const { state } = await (await awake(t)).settledAfter(10_000);
  expect(answers).toEqual(Array(4).fill('ok'));
  expect(Object.values(state.parties)).toMatchObject([{ lead: 's1', parts: { s2: 'following' } }]);
  expect([state.trainers.s1.expedition.day, t.game.ruleset.waitingOn(state)]).toEqual([expedition.day, ['s1']]);
});

test('a bot waits for a person in its settlement, and plays ahead of the deadline if they never come', () => {
  const { table, game } = inMillbrook(['Ada']);
  const work = (isDue) => unwatchedDueWork(table, game.ruleset, () => isDue);
  expect([work(false), work(true)]).toEqual([
    { bots: [], deadline: table.state.closesAt },
    { bots: ['s2'], deadline: null },
  ]);
});

test.each([
  ['ends the month', (t) => t.play('Ada', { type: 'endMonth' })],
  ['is covered', (t) => cover(t, 'Ada', 's1')],
  ['goes away', (t) => leave(t, 'Ada')],
])('a bot that has joined does not hold the month for ever when its host %s', async (_, go) => {
  const t = inMillbrook(['Ada']);
  t.play('Ada', INVITE);
  const party = t.table.state.trainers.s1.party;
  const joining = { by: 'seat', seat: 's2', command: { type: 'joinParty', party, follow: true } };
  t.table = { ...t.table, state: t.game.ruleset.apply(t.table.state, joining, { now: t.now }).state };
  expect(go(t)).toBe('ok');
  const { state } = await (await awake(t.leave('Ada'))).settledAfter(DAY_MINUTES * 60_000);
  expect([state.month, state.parties]).toEqual([2, {}]);
});
