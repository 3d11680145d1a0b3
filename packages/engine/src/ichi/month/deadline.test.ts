import { expect, test } from 'vitest';
import { frontier } from '../testing/frontier.ts';
import { deadlineOf, delegated, postpone } from '../waiting.ts';
import { isByPost } from './deadline.ts';

const DEADLINE = { by: 'system', command: { type: 'deadline' } } as const;
const order = (command) => ({ by: 'referee', command }) as const;
const TEN_MINUTES = 600_000;

function timed(sketches) {
  const table = frontier(sketches, { options: { deadlineMinutes: 10 }, closesAt: TEN_MINUTES }).loose();
  table.now = TEN_MINUTES;
  return table;
}

test('the deadline is refused before its time', () => {
  const table = timed({ ann: {} });
  table.now--;
  expect(table.refusal(DEADLINE)).toBe('notNow');
});

test('at the deadline, a trainer who never started stays put, and a seat with no character is skipped', () => {
  const table = timed({ ann: {}, bob: {}, cy: null }).play('bob', { type: 'job' });
  const before = table.trainer();
  table.act(DEADLINE);
  expect(table.allTold('stayedPut')).toEqual([{ type: 'stayedPut', seat: 'ann' }]);
  // The season's caller is due in the new month, whatever the trainer did in the old one.
  const called = { ...before.folk.called, character: 1 };
  expect(table.trainer()).toEqual({ ...before, folk: { ...before.folk, called } });
  expect([table.game.month, deadlineOf(table.game), table.waiting]).toEqual([2, 2 * TEN_MINUTES, ['ann', 'bob', 'cy']]);
});

test.each([
  ['the deadline', DEADLINE],
  ["the host's word", order({ type: 'closeMonth' })],
])('after %s, a bot finishes what is under way, nothing new begins, and time is not called twice', (_, act) => {
  const table = timed({ ann: {}, bob: {} }).play('ann', { type: 'challengeGym' }).act(act);
  expect([table.waiting, delegated(table.game), deadlineOf(table.game)]).toEqual([['ann'], ['ann'], null]);
  expect([table.refusal('bob', { type: 'job' }), table.refusal(act)]).toEqual(['notNow', 'notNow']);
  expect(table.play('ann', { type: 'forfeit' }).game).toMatchObject({ month: 2, closing: false });
});

test('a bot takes over a side of a duel whose time has run out', () => {
  const table = frontier({ ann: {}, bob: {} }).loose().play('ann', { type: 'proposeDuel', to: 'bob', auto: false });
  table.play('bob', { type: 'accept', proposal: 'ann-1' });
  const slow = table.waiting;
  expect([deadlineOf(table.game), delegated(table.game)]).toEqual([180_000, []]);
  table.now = 180_000;
  table.act(DEADLINE);
  expect([deadlineOf(table.game), delegated(table.game), table.game.closing]).toEqual([null, slow, false]);
});

test("a pause postpones the month's close and a duel's clock alike", () => {
  const table = timed({ ann: {}, bob: {} }).play('ann', { type: 'proposeDuel', to: 'bob', auto: false });
  const later = postpone(table.play('bob', { type: 'accept', proposal: 'ann-1' }).game, 5);
  expect([later.closesAt, Object.values(later.battles)[0].due]).toEqual([TEN_MINUTES + 5, TEN_MINUTES + 180_005]);
});

test('every time in a campaign is put off, in a month, in IPRIC and after the crowning, and nothing else changes', () => {
  // The clock is so late that a time can be told from any other number.
  const start = 1e12;
  const late = (changes) => {
    const sketches = { ann: { rank: 100 }, bob: {}, cy: {} };
    return Object.assign(frontier(sketches, { closesAt: start, ...changes }).loose(), { now: start });
  };
  const games = [
    late({})
      .play('ann', { type: 'proposeDuel', to: 'bob', auto: false })
      .play('cy', { type: 'proposeDuel', to: 'bob', auto: false })
      .play('bob', { type: 'accept', proposal: 'ann-1' }),
    late({ month: 9 }).endMonth(),
    late({ phase: 'crowned' }),
  ].map(({ game }) => game);
  expect(games.map(({ phase }) => phase)).toEqual(['month', 'league', 'crowned']);
  for (const game of games) {
    for (const ms of [777, -777]) {
      const shifted = (_, value) => (typeof value === 'number' && value >= start ? value + ms : value);
      expect(JSON.stringify(postpone(game, ms))).toBe(JSON.stringify(game, shifted));
      expect(deadlineOf(postpone(game, ms)) - deadlineOf(game)).toBe(ms);
    }
  }
});

const set = (minutes, restart = false) => ({ type: 'setDeadline', minutes, restart }) as const;

test('the host may set a deadline of 10 minutes to 7 days', () => {
  const refusals = [9, 10, 10.5, 10_080, 10_081].map((minutes) => timed({ ann: {} }).refusal(order(set(minutes))));
  expect(refusals).toEqual(['outOfRange', null, 'outOfRange', null, 'outOfRange']);
});

test.each([null, 100 * TEN_MINUTES])('a new deadline is for later months: this one still closes at %s', (closesAt) => {
  const table = frontier({ ann: {} }, { closesAt }).loose().order({ type: 'setDeadline', minutes: 10 });
  expect([deadlineOf(table.game), table.told('deadlineSet').later]).toEqual([closesAt, true]);
  expect(deadlineOf(table.endMonth().game)).toBe(TEN_MINUTES);
});

test('a month begun by post is not made live, where a player can be hurried, by a deadline for later months', () => {
  const table = frontier({ ann: {} }).loose().order(set(10)).order(set(30));
  expect([isByPost(table.game), isByPost(table.endMonth().game)]).toEqual([true, false]);
  expect(isByPost(frontier({ ann: {} }).order(set(10)).order(set(10, true)).game)).toBe(false);
});

test("the host may restart this month's clock with the new deadline, or with none, until its time is up", () => {
  const table = timed({ ann: {} });
  expect(deadlineOf(table.order(set(20, true)).game)).toBe(3 * TEN_MINUTES);
  expect(deadlineOf(table.order(set(null, true)).game)).toBeNull();
  table.play('ann', { type: 'challengeGym' }).order({ type: 'closeMonth' });
  expect([table.refusal(order(set(20, true))), table.refusal(order(set(20)))]).toEqual(['periodOver', null]);
});
