import { expect, test } from 'vitest';
import { ichiPlains } from '../ruleset.ts';
import { frontier } from '../testing/frontier.ts';

const system = (type, seat) => ({ by: 'system', command: { type, seat } }) as const;

test('a player may join in any month, and then owes a character', () => {
  const table = frontier({ ann: {} }, { month: 14 }).act(system('lateJoin', 'bob')).play('ann', { type: 'endMonth' });
  expect([table.game.month, table.waiting]).toEqual([14, ['bob']]);
  expect(new Set(table.choices('bob').map(({ command }) => command.type))).toEqual(new Set(['create']));
});

test('a campaign seats 16, each once', () => {
  const table = frontier(Object.fromEntries(Array.from({ length: 15 }, (_, index) => [`seat${index}`, null])));
  expect(['seat0', 'referee', '__proto__'].map((seat) => table.refusal(system('lateJoin', seat)))).toEqual(
    Array(3).fill('notNow'),
  );
  expect(table.act(system('lateJoin', 'last')).refusal(system('lateJoin', 'extra'))).toBe('noSeatFree');
});

test('resigning forfeits a duel', () => {
  const table = frontier({ ann: {}, bob: {} }).loose().play('ann', { type: 'proposeDuel', to: 'bob', auto: false });
  table.play('bob', { type: 'accept', proposal: 'ann-1' }).act(system('resign', 'ann'));
  expect([table.game.battles, table.waiting, table.trainer('bob').money]).toEqual([{}, ['bob'], 1500]);
});

test('a resigned seat leaves no call, proposal or design behind', () => {
  const table = frontier({ ann: {}, bob: {} }).play('ann', { type: 'gossip' }, 1, 1, 1);
  table.play('ann', table.choices().find(({ command }) => command.type === 'design').command);
  table.play('bob', { type: 'proposeDuel', to: 'ann', auto: false }).act(system('resign', 'ann'));
  const { calls, proposals, designs, trainers } = table.game;
  expect([calls, proposals, designs, Object.keys(trainers)]).toEqual([{}, {}, {}, ['bob']]);
  expect(table.refusal(system('resign', 'ann'))).toBe('notPlaying');
});

test('the campaign ends, with no winner, when nobody is left', () => {
  const table = frontier({ ann: {} }).act(system('resign', 'ann'));
  expect([ichiPlains.outcome(table.game), table.refusal(system('lateJoin', 'bob'))]).toEqual([
    { winners: [] },
    'gameOver',
  ]);
});
