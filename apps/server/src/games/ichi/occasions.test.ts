import { frontier, HIGHGATE } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { campaignOccasions } from './occasions.ts';

const HOUR = 3_600_000;
const closingIn = (hours) => ({ closesAt: hours * HOUR, options: { deadlineMinutes: hours * 60 } });

const occasions = (kind, { game }, now = 0) =>
  campaignOccasions(game, (seat) => seat.toUpperCase(), now).filter((occasion) => occasion.kind === kind);

test('each month is an occasion of its own for every seat, even one with no character yet', () => {
  const inMonth = (month) => occasions('month', frontier({ ann: {}, bob: null }, { month }));
  expect(inMonth(11)).toMatchObject([
    { seat: 'ann', kind: 'month', id: 11, text: 'Month 2 of year 2 has begun.' },
    { seat: 'bob', kind: 'month', id: 11, text: 'Month 2 of year 2 has begun.' },
  ]);
  expect(inMonth(2)[0].id).toBe(2);
});

test.each([
  [1, 0.75, '15 minutes'],
  [24, 18, '6 hours'],
  [168, 156, '12 hours'],
])('a deadline of %d hours is near after %d, with %s left', (hours, after, left) => {
  expect(occasions('deadline', frontier({ ann: {} }, closingIn(hours)), after * HOUR)).toMatchObject([
    { seat: 'ann', at: after * HOUR, text: `The month closes within ${left}, and you have not finished.` },
  ]);
});

test('a player who has finished the month is not warned of its deadline', () => {
  const game = frontier({ ann: {}, bob: {} }, closingIn(24)).play('ann', { type: 'endMonth' });
  expect(occasions('deadline', game).map(({ seat }) => seat)).toEqual(['bob']);
});

test('a month with no deadline warns nobody', () => {
  const game = frontier({ ann: {} }, { closesAt: null, options: { deadlineMinutes: null } });
  expect(occasions('deadline', game)).toEqual([]);
});

test('a player’s beacon calls everyone else, and a stranger’s calls nobody', () => {
  const lit = (seat) =>
    frontier({ ann: {}, bob: {}, cat: {} }, { beacons: { b: { seat, name: 'Zed', place: HIGHGATE, until: 2 } } });
  const text = 'BOB is Stuck and Helpless near Highgate, and has lit a beacon.';
  expect(occasions('beacon', lit('bob'))).toEqual(
    ['ann', 'cat'].map((seat) => ({ seat, kind: 'beacon', id: 'b', text })),
  );
  expect(occasions('beacon', lit(null))).toEqual([]);
});

test('a campaign that is over says so, and wants nobody', () => {
  expect(campaignOccasions(frontier({ ann: {} }, { ...closingIn(24), phase: 'over' }).game, String, 0)).toEqual([
    { seat: 'ann', kind: 'status', id: 'over', text: 'The campaign is over. There will be no more alerts.' },
  ]);
});
