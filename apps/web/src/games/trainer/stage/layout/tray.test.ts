import type { Event } from '@monster-trainer/engine/trainer';
import { describe, expect, test } from 'vitest';
import type { Box, Point } from '../../../../stage/layout/box.ts';
import { arrange, trayIn } from './tray.ts';

const holds = (box: Box, { x, y }: Point, margin: number): boolean =>
  Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y) >= margin - 1e-6;

describe('a phone’s tray', () => {
  const BOX = { x: 0, y: 0, width: 367, height: 73 };
  const roll = (faces: number[]) => ({ seat: null, pool: { attacking: faces.length }, faces });
  const attack = (own: number[], against: number[]): Event => ({
    type: 'attacked',
    seat: 'a',
    side: 'away',
    name: '',
    foe: '',
    damage: 0,
    guarded: false,
    contest: { own: roll(own), against: roll(against) },
  });
  const rowsOf = (...events: Event[]) => {
    const thrown = events.map((event) => ({ event, hitBack: 0, start: 0, ms: 0, revealed: true }));
    return trayIn(BOX, thrown, 'home', 13, true).rows;
  };
  const fours = (length: number) => Array.from({ length }, () => 4);

  test('opposing successes cancel, the margin remains, and each side’s dice lie under its Monster', () => {
    const [{ groups }] = rowsOf(attack([1, 6, 4, 5], [4, 3]));
    expect(groups.map((group) => arrange(group).dice.map(({ fate }) => fate))).toEqual([
      ['cancelled', 'miss'],
      ['cancelled', 'success', 'success', 'miss'],
    ]);
  });

  test.each([
    [0, 0],
    [1, 0],
    [7, 7],
    [23, 4],
    [3, 40],
    [60, 60],
  ])('both rolls of a round, each of %i dice against %i, fit without touching', (own, against) => {
    const rows = rowsOf(attack(fours(own), fours(against)), attack(fours(against), fours(own)));
    const placed = rows.flatMap(({ groups }) => groups.map(arrange));
    const dice = placed.flatMap((group) => group.dice);
    const side = Math.max(...placed.map((group) => group.side));
    const apart = (one: Point, other: Point) => one === other || Math.hypot(one.x - other.x, one.y - other.y) > side;
    expect(dice.filter((die) => holds(BOX, die, side / 2))).toHaveLength(2 * (own + against));
    expect(dice.every((die) => dice.every((other) => apart(die, other)))).toBe(true);
  });
});
