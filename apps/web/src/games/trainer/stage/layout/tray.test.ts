import { describe, expect, test } from 'vitest';
import type { Box, Point } from '../../../../stage/layout/box.ts';
import type { RolledEvent } from '../display.ts';
import { arrange, trayIn } from './tray.ts';

const holds = (box: Box, { x, y }: Point, margin: number): boolean =>
  Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y) >= margin - 1e-6;

describe('the tray', () => {
  const BOX = { x: 0, y: 0, width: 367, height: 94 };
  const roll = (faces: number[]) => ({ seat: null, pool: {}, faces });
  const attack = (own: number[], against: number[]): RolledEvent => ({
    type: 'attacked',
    seat: 'a',
    side: 'away',
    name: '',
    foe: '',
    damage: 0,
    contest: { own: roll(own), against: roll(against) },
  });

  test('opposing successes cancel, the margin remains, and each side’s dice lie under its Monster', () => {
    const { groups } = trayIn(BOX, attack([1, 6, 4, 5], [4, 3]), 'home', 6, 27, 44);
    expect(groups.map((group) => arrange(group, 35).dice.map(({ fate }) => fate))).toEqual([
      ['cancelled', 'miss'],
      ['cancelled', 'success', 'success', 'miss'],
    ]);
  });

  test.each([0, 1, 7, 23, 40, 60])('%i dice fit a phone’s tray without touching', (count) => {
    const faces = Array.from({ length: count }, () => 4);
    for (const group of trayIn(BOX, attack(faces, faces), 'home', 6, 27, 44).groups) {
      const { side, dice } = arrange(group, 35);
      const apart = (one: Point, other: Point) => one === other || Math.hypot(one.x - other.x, one.y - other.y) > side;
      expect(dice.filter((die) => holds(group.box, die, side / 2))).toHaveLength(count);
      expect(dice.every((die) => dice.every((other) => apart(die, other)))).toBe(true);
    }
  });
});
