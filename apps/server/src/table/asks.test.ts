import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { ASK_LASTS_MS, MOST_ASKS } from './asks.ts';
import { whyNoEntry } from './table.ts';

const game = (names = ['Ada', 'Bo', 'Cy'], ...rest) => new TestTable(names, ...rest).start();
const askFor = (t, place, person = 'New') => t.ask(person, { type: 'askFor', place });
const answer = (t, by, approve = true) => t.ask(by, { type: 'answerAsk', ask: t.table.asks[0]?.id, approve });

test("the host approves a player's new device, which gets that seat, and the old device is marked to be told", () => {
  const t = game().leave('Bo');
  t.ask('Ada', { type: 'setSettings', settings: { locked: true } });
  askFor(t, 's2');
  expect([answer(t, 'New'), answer(t, 'Cy'), answer(t, 'Ada')]).toEqual(['notYoursToAnswer', 'notYoursToAnswer', 'ok']);
  expect(t.notices).toEqual([{ type: 'askApproved', name: 'Bo' }]);
  expect(t.table).toMatchObject({ host: 'Ada', asks: [], replaced: ['Bo'], seats: { s2: { person: 'New' } } });
  expect([whyNoEntry(t.table, 'New'), whyNoEntry(t.table, 'Bo')]).toEqual([null, null]);
});

test("the host's seat needs most of the other players, each counted once, and brings hosting with it", () => {
  const t = game(['Ada', 'Bo', 'Cy', 'Di'], {}, 'monster-trainer').leave('Ada');
  t.fromServer({ type: 'hostAway' });
  askFor(t, 's1');
  answer(t, 'Bo');
  answer(t, 'Bo');
  expect(t.table.seats.s1.person).toBe('Ada');
  answer(t, 'Di');
  expect(t.table).toMatchObject({ host: 'New', lender: null, seats: { s1: { person: 'New' } } });
});

test('nobody but its holder can give away the seat of somebody who is playing', () => {
  const t = game();
  askFor(t, 's2');
  expect([answer(t, 'Ada'), answer(t, 'Bo')]).toEqual(['stillHere', 'ok']);
  expect(t.table.seats.s2.person).toBe('New');
});

test.each([
  ['the host', 'Ada', [{ type: 'askRefused', name: 'Bo' }]],
  ['the holder', 'Bo', [{ type: 'askRefused', name: 'Bo' }]],
  ['whoever asked', 'New', []],
])('%s can end an ask', (_, by, notices) => {
  const t = game();
  askFor(t, 's2');
  answer(t, by, false);
  expect([t.table.asks, t.notices, t.table.seats.s2.person]).toEqual([[], notices, 'Bo']);
});

test('an ask lapses with time, and when its seat changes hands', () => {
  const t = game().watch('Ed');
  askFor(t, 's2');
  askFor(t, 's3', 'Other');
  t.ask('Bo', { type: 'handOver', seat: 's2', to: 'Ed' });
  expect(t.table.asks).toMatchObject([{ place: 's3' }]);
  t.wait(ASK_LASTS_MS).ask('Ada', { type: 'readmit' });
  expect(t.table.asks).toEqual([]);
});

test('a table holds only so many asks, one from each person', () => {
  const t = game();
  for (let n = 0; t.table.asks.length < MOST_ASKS; n++) askFor(t, 's2', `Stranger ${n}`);
  expect(askFor(t, 's2')).toBe('tooManyAsks');
  askFor(t, 's3', t.table.asks[0].person);
  expect(t.table.asks.length).toBeLessThanOrEqual(MOST_ASKS);
});

test("a player cannot ask for a second seat, nor anybody for a lone host's or a listed lobby's", () => {
  expect(askFor(game(), 's2', 'Cy')).toBe('alreadySeated');
  expect(askFor(game(['Ada']), 's1')).toBe('nobodyToAsk');
  expect(askFor(new TestTable(['Ada', 'Bo'], { listed: true }), 's1')).toBe('nobodyToAsk');
});

test("a referee's office moves to a new device, and neither device can then play", () => {
  const t = game(['Ada', 'Bo'], { lateJoin: true }, 'ichi-plains').watch('Rex');
  t.ask('Ada', { type: 'makeReferee', person: 'Rex' });
  askFor(t.leave('Rex'), 'referee');
  answer(t, 'Ada');
  expect([t.table.referee, askFor(t, 's2', 'Rex'), t.sit('New')]).toEqual(['New', 'sawHidden', 'sawHidden']);
});

test("the operator's reassignment works once, for the holder that they saw", () => {
  const t = game();
  const reassign = (place, from, to) => t.fromServer({ type: 'reassign', place, from, to });
  expect([reassign('s2', 'Bo', 'New'), reassign('s2', 'Bo', 'Other'), reassign('s9', null, 'Other')]).toEqual([
    'ok',
    'badTicket',
    'badTicket',
  ]);
  expect(reassign('host', 'Ada', 'Cy')).toBe('ok');
  expect(t.table).toMatchObject({ host: 'Cy', replaced: ['Bo'], seats: { s1: { person: 'Ada' } } });
});
