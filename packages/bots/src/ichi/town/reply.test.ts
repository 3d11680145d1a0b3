import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { folkFrontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { suggest } from '../suggest.ts';

const calledOn = () => folkFrontier({ caller: true, rivals: true }, undefined, { month: 3 });

/** Plays Ann's seat until it owes nothing, and returns the commands. */
function playMonth(table, temper) {
  const played = [];
  while (table.waiting.includes('ann')) {
    const command = suggest(ichiPlains.view(table.game, 'ann'), temper);
    expect(played.push(command)).toBeLessThan(500);
    table.play('ann', command);
  }
  return played;
}

test('the Normal bot sees its caller and fights its rival before it spends the month', () => {
  const table = calledOn();
  expect(playMonth(table, 'normal').slice(0, 2)).toEqual([
    { type: 'reply', visit: 'mabel', index: 0 },
    { type: 'reply', visit: 'rival', index: 0 },
  ]);
  const { won, lost } = table.trainer().folk.rival.score;
  expect(won + lost).toBe(1);
});

test('a stand-in leaves callers for the player, and finishes a match with the rival that was begun', () => {
  const table = calledOn().play('ann', { type: 'reply', visit: 'rival', index: 0 });
  playMonth(table, 'cautious');
  const { visits, rival } = table.trainer().folk;
  expect([Object.keys(visits), rival.match, table.trainer().done]).toEqual([['mabel'], null, true]);
});
