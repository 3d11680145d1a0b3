import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { MOST_LAPSES } from '../table/by-post.ts';
import { alertsAt, alertsRaised, LONG_PAUSE_MS, wordedNow } from './occasion.ts';

const HOUR = 3_600_000;

/** Months last a day. */
function campaign() {
  const t = new TestTable(['Ada', 'Bo'], {}, 'ichi-plains');
  t.table = { ...t.table, options: { ...t.table.options, deadlineMinutes: 24 * 60 } };
  return t;
}

function raisedBy(t, move) {
  const before = t.table;
  move();
  expect(t.table).not.toBe(before);
  return alertsRaised(before, t.table, t.game.occasions, t.now).filter(({ person }) => person === 'Bo');
}

const said = (t, alerts) =>
  alerts.flatMap((alert) => wordedNow(alert, alertsAt(t.table, t.game.occasions, t.now))?.text ?? []);
const ofKind = (alerts, kind) => alerts.filter((alert) => alert.kind === kind);
const pause = (t, on) => raisedBy(t, () => t.ask('Ada', { type: 'pause', on }));

test('a warning gives the time left when it is sent, and nothing is said of a month whose deadline has passed', () => {
  const t = campaign();
  const raised = raisedBy(t, () => t.start());
  const warning = ofKind(raised, 'deadline');
  expect(said(t.wait(18 * HOUR), warning)).toEqual(['The month closes within 6 hours, and you have not finished.']);
  expect(said(t.wait(5.5 * HOUR), warning)).toEqual(['The month closes within 30 minutes, and you have not finished.']);
  expect(said(t, raised)).toHaveLength(2);
  expect(said(t.wait(HOUR), raised)).toEqual([]);
});

test('a warning that the last release queued is still sent', () => {
  const t = campaign().start();
  const queued = { person: 'Bo', kind: 'deadline', key: `deadline ${t.table.state.closesAt}`, at: 0, decision: 0 };
  expect(said(t.wait(23 * HOUR), [queued])).toEqual(['The month closes within 60 minutes, and you have not finished.']);
});

test('resuming announces no old month, and only after a long pause that the game is under way', () => {
  const t = campaign().start();
  expect(pause(t, true)).toEqual([]);
  expect(pause(t.wait(60_000), false).map(({ kind }) => kind)).toEqual(['deadline']);
  pause(t, true);
  const raised = pause(t.wait(LONG_PAUSE_MS), false);
  expect(raised.map(({ kind }) => kind)).toEqual(['deadline', 'status']);
  expect(said(t, ofKind(raised, 'status'))).toEqual(['The game is under way again.']);
});

test('a campaign says when it falls dormant and when it wakes, and warns of nothing in between', () => {
  const t = campaign().start();
  const lapse = () => raisedBy(t, () => t.wait(24 * HOUR).fromServer({ type: 'deadline' }));
  for (let lapses = 1; lapses < MOST_LAPSES; lapses++) expect(ofKind(lapse(), 'month')).toHaveLength(1);
  const dormant = lapse();
  expect(said(t, dormant)).toEqual([expect.stringContaining('has stopped until somebody opens it')]);
  expect(alertsAt(t.table, t.game.occasions, t.now + 23 * HOUR).map(({ kind }) => kind)).toEqual(['status', 'status']);
  const woken = raisedBy(t, () => t.fromServer({ type: 'visited' }));
  expect(woken.map(({ kind }) => kind)).toEqual(['deadline', 'status']);
  expect(said(t, dormant)).toEqual([]);
});

test('the end of a game is told even during a pause, with its Champion', () => {
  const t = new TestTable(['Ada', 'Bo'], {}, 'monster-trainer').start();
  pause(t, true);
  const over = { ...t.table, phase: 'over', state: { ...t.table.state, phase: 'over', winners: [t.table.seating[0]] } };
  const raised = raisedBy(t, () => Object.assign(t, { table: over }));
  expect(said(t, raised)).toEqual(['The game is over: Ada is Champion. There will be no more alerts.']);
});

test.each([
  ['is removed', (t) => t.ask('Ada', { type: 'kick', person: 'Bo' })],
  ['resigns', (t) => t.ask('Bo', { type: 'resign' })],
  ['hands the seat on', (t) => t.watch('Cy').ask('Bo', { type: 'handOver', seat: t.table.seating[1], to: 'Cy' })],
])('a player who %s is told nothing more of the seat', (_, leave) => {
  const t = campaign();
  const queued = raisedBy(t, () => t.start());
  expect(said(t, queued)).toHaveLength(2);
  expect(raisedBy(t, () => leave(t))).toEqual([]);
  expect(said(t, queued)).toEqual([]);
  expect(raisedBy(t, () => t.wait(24 * HOUR).fromServer({ type: 'deadline' }))).toEqual([]);
});
