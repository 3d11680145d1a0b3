import { expect, test } from 'vitest';
import { FIELDS } from '../../core/fields.ts';
import { DEFAULT_OPTIONS, declareOptions } from '../options.ts';
import { frontier } from '../testing/frontier.ts';
import { postpone } from '../waiting.ts';
import { closingHour } from './set-hour.ts';

const MINUTE = 60_000;
const DAY = 24 * 60;
const at = Date.parse;
const shown = (ms) => new Date(ms).toISOString().replace(/(:00)?\.000/, '');
const EVENING = { zone: 'America/New_York', hour: 20, minute: 0 };

test.each([
  ['over the clocks going forward', EVENING, 1, '2026-03-08T01:00:05Z', '2026-03-09T00:00Z'],
  ['over the clocks going back', EVENING, 1, '2026-11-01T00:00:05Z', '2026-11-02T01:00Z'],
  ['an hour later if it is skipped', { ...EVENING, hour: 2, minute: 30 }, 1, '2026-03-07T07:30Z', '2026-03-08T07:30Z'],
  ['the second time if it repeats', { ...EVENING, hour: 1, minute: 30 }, 1, '2026-10-31T05:30Z', '2026-11-01T06:30Z'],
  [
    'where clocks move by half an hour',
    { ...EVENING, zone: 'Australia/Lord_Howe' },
    2,
    '2026-10-02T09:30Z',
    '2026-10-04T09:00Z',
  ],
  ['at a fixed offset', { ...EVENING, zone: '+05:45' }, 3, '2026-06-01T14:15Z', '2026-06-04T14:15Z'],
  ['tomorrow, after a close just before it', EVENING, 1, '2026-06-01T23:00Z', '2026-06-03T00:00Z'],
  ['today, after a close at dawn', EVENING, 1, '2026-06-01T10:00Z', '2026-06-02T00:00Z'],
  ['on this Sunday, from a Tuesday', { ...EVENING, weekday: 7 }, 7, '2026-03-03T12:00Z', '2026-03-09T00:00Z'],
  ['on the next, from a Friday', { ...EVENING, weekday: 7 }, 7, '2026-03-06T12:00Z', '2026-03-16T00:00Z'],
])('a deadline falls at its hour %s', (_, hour, days, began, closes) => {
  expect(shown(closingHour(hour, days * DAY, at(began)))).toBe(closes);
});

test.each(['Europe/London', 'America/Santiago', 'Australia/Sydney'])(
  'a year of daily months in %s closes once on each day, at the hour',
  (timeZone) => {
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
    const hour = { zone: timeZone, hour: 21, minute: 30 };
    const first = closingHour(hour, DAY, at('2026-01-01T00:00Z'));
    let closes = first;
    for (let day = 0; day < 365; day++) {
      closes = closingHour(hour, DAY, closes + 3000);
      expect(clock.format(closes)).toBe('21:30');
    }
    expect(closes - first).toBe(365 * DAY * MINUTE);
  },
);

/** Its month closes at 20:00 on Saturday 7 March, the evening before the clocks go forward. */
function evening() {
  const game = frontier({ ann: {} }).loose();
  game.now = at('2026-03-07T01:00Z');
  return game.order({ type: 'setDeadline', minutes: DAY, hour: EVENING, restart: true });
}

test.each([
  ['a restart leaves it alone', [1], '2026-03-07T12:00Z', '2026-03-08T01:00Z'],
  ['minutes lost in its last hour are given back', [10], '2026-03-08T01:05Z', '2026-03-08T01:10Z'],
  ['a long pause moves it to the next day’s hour', [120], '2026-03-07T12:00Z', '2026-03-09T00:00Z'],
  ['several pauses add up, and do not add a day each', [120, 120, 5], '2026-03-07T12:00Z', '2026-03-09T00:00Z'],
  ['days lost are given back in full', [3 * DAY], '2026-03-10T12:00Z', '2026-03-12T00:00Z'],
  ['a clock set back leaves it at its hour', [-90], '2026-03-07T12:00Z', '2026-03-08T01:00Z'],
])('%s', (_, lost, now, closes) => {
  const later = lost.reduce((game, minutes) => postpone(game, minutes * MINUTE, at(now)), evening().game);
  expect(shown(later.closesAt)).toBe(closes);
});

test('the month after a delayed one closes at the hour again, and without an hour a month runs its length', () => {
  const game = evening();
  game.now = at('2026-03-08T01:10Z');
  game.game = postpone(game.game, 10 * MINUTE, game.now);
  game.system({ type: 'deadline' });
  expect([game.game.month, shown(game.game.closesAt)]).toEqual([2, '2026-03-09T00:00Z']);
  game.order({ type: 'setDeadline', minutes: DAY, restart: true });
  expect(postpone(game.game, MINUTE, game.now).closesAt).toBe(game.now + (DAY + 1) * MINUTE);
});

test('options take a zone as it is typed, and say what is wrong with an hour that cannot be kept', () => {
  const read = (deadlineMinutes, deadlineHour) =>
    declareOptions(FIELDS).safeParse({ ...DEFAULT_OPTIONS, deadlineMinutes, deadlineHour });
  expect(read(DAY, { zone: ' new york', hour: 20 }).data.deadlineHour).toEqual(EVENING);
  expect(read(DAY, { ...EVENING, zone: 'Narnia' }).error.message).toContain('No time zone has that name');
  for (const refused of [read(90, EVENING), read(null, EVENING), read(DAY, { ...EVENING, weekday: 1 })])
    expect(refused.error.message).toContain('whole days');
  expect(() => evening().order({ type: 'setDeadline', minutes: 90, hour: EVENING })).toThrow('outOfRange');
});
