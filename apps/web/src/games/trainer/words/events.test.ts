import { readFileSync } from 'node:fs';
import { monster, scene } from '@monster-trainer/engine/trainer/testing';
import { openReplay, trainerRoom } from '@monster-trainer/protocol';
import { expect, test } from 'vitest';
import { wordEvent } from './events.ts';

test.each([1, 2, 3])('every move in a replay of format %i is worded', (format) => {
  const file = new URL(`../../../../../server/fixtures/format-${format}/replay.json`, import.meta.url);
  const moves = openReplay(readFileSync(file, 'utf8'), trainerRoom).filter(({ events }) => events.length > 0);
  expect(moves.length).toBeGreaterThan(10);
  for (const { events, table } of moves) {
    const context = { map: table.game.map, trainers: table.game.trainers, nameOf: String };
    expect(events.map((event) => wordEvent(event, context)).join('')).toMatch(/^(?!.*(undefined|NaN|null)).+$/);
  }
});

test('the healing at the end of a turn is logged', () => {
  const { game, events } = scene({ ann: { team: [monster({ health: 7 })] } }).play(
    'ann',
    { type: 'makeMoney', monster: 'pet' },
    1,
  );
  expect(events.map((event) => wordEvent(event, { map: game.map, nameOf: String }))).toContain(
    'Pet recovers 1 Health.',
  );
});

test('an empty purse is left out of a win over a rival', () => {
  const { game } = scene({ ann: {} });
  const won = (coins: number) =>
    wordEvent({ type: 'beatRival', seat: 'ann', rival: 'Bo', coins, place: 0 }, { map: game.map, nameOf: String });
  expect(won(0)).toContain('and wins the pennant of');
  expect(won(3)).toContain('and wins 3 coins and the pennant of');
});
