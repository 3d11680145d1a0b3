import { hears } from '@monster-trainer/engine/core';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { concerns, recapOf } from './recap.ts';
import { playersNamed } from './specimens.fixture.ts';

/** Ann's recap after each of the moves, numbered from 1, of which she herself last played `lastMove`. */
function recapAfter(moves, lastMove) {
  const table = frontier({ ann: {}, bo: {} }).loose();
  const dated = moves
    .flatMap((make, at) =>
      make(table).tellings.flatMap(({ to, event }) => (hears(to, 'ann') ? [{ move: at + 1, event }] : [])),
    )
    .filter(({ event }) => concerns(event, 'ann'))
    .map((each, id) => ({ ...each, id }));
  const players = playersNamed({ ann: 'Ann', bo: 'Bo' });
  players.ann.lastMove = lastMove;
  const lines = recapOf(dated, { open: table.playerView().open, players }, 'ann');
  return lines.map(({ text, fresh }) => `${fresh ? '* ' : ''}${text}`);
}

const plays = (seat, command) => (table) => table.play(seat, command);
const KEBBLE = { type: 'buy', thing: 'kebble', count: 2 };

test("it tells the player's own gains and losses and nobody else's, and marks those since their last move", () => {
  const dock = { type: 'grant', seat: 'ann', grant: { is: 'money', amount: -5000 }, reason: 'Tax' };
  const moves = [
    plays('ann', KEBBLE),
    plays('ann', KEBBLE),
    plays('bo', { type: 'job' }),
    (table) => table.order(dock),
  ];
  expect(recapAfter(moves, 2)).toEqual([
    'Ann bought Kebble ×2 for 100c.',
    '* Ann bought Kebble ×2 for 100c.',
    '* The referee’s reason: Tax.',
    '* The referee docked Ann 800c.',
  ]);
});

test('a lost gym is told, and so is a bot that played for the player', () => {
  const moves = [plays('ann', { type: 'challengeGym' }), plays('ann', { type: 'forfeit' })];
  expect(recapAfter(moves, 2).at(-1)).toMatch(/^\* .* sent Ann away without the .* badge\.$/);
  expect(recapAfter([plays('ann', KEBBLE), plays('ann', { type: 'job' })], 1).at(-1)).toBe('* A bot played for you.');
});
