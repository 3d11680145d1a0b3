import { expect, test } from 'vitest';
import { frontier, MILLBROOK } from '../testing/frontier.ts';

const ask = (to, auto = false) => ({ type: 'proposeDuel', to, auto }) as const;

function duel(table, from, to, auto = false) {
  table.loose().play(from, ask(to, auto));
  return table.play(to, { type: 'accept', proposal: Object.keys(table.game.proposals).at(-1) });
}

const concede = (table) => table.play('ann', { type: 'forfeit' });

test('a duel needs one settlement, costs no action, and is watched by all', () => {
  expect(frontier({ ann: {}, bob: { place: MILLBROOK } }).refusal('ann', ask('bob'))).toBe('notTogether');
  const table = duel(frontier({ ann: {}, bob: {}, cy: {} }), 'ann', 'bob');
  expect(Object.values(table.playerView('cy').open.battles)).toMatchObject([{ kind: 'duel' }]);
  expect(concede(table).trainer().took).toEqual({ major: false, minor: false });
});

test('a pair duels once a month, whoever asks', () => {
  const table = frontier({ ann: {}, bob: {} }).play('bob', ask('ann'));
  concede(duel(table, 'ann', 'bob'));
  const again = [table.refusal('bob', ask('ann')), table.refusal('ann', { type: 'accept', proposal: 'bob-1' })];
  expect(again).toEqual(['duelledAlready', 'duelledAlready']);
  expect(table.endMonth().refusal('bob', ask('ann'))).toBeNull();
});

test("only a trainer's first duel in a month gives XP", () => {
  const table = duel(frontier({ ann: {}, bob: {}, cy: {} }), 'ann', 'bob');
  expect(table.battle().earning).toEqual(['home', 'away']);
  expect(duel(concede(table), 'ann', 'cy').battle().earning).toEqual(['away']);
});

test('a challenger may leave their side to a bot', () => {
  const { home, away } = duel(frontier({ ann: {}, bob: {} }), 'ann', 'bob', true).battle();
  expect([home.auto, away.auto]).toEqual([true, false]);
});

test('the month waits for a duel between trainers who are done', () => {
  const table = duel(frontier({ ann: { done: true }, bob: { done: true }, cy: {} }), 'ann', 'bob');
  expect(table.play('cy', { type: 'endMonth' }).game.month).toBe(1);
  expect(concede(table).game.month).toBe(2);
});
