// How large content may be, whether it is the base's or a pack's.
import { TEXT_LIMITS } from '../month/commands.ts';

export const PACK_BYTES = 256 * 1024;

export const LIMITS = {
  ...TEXT_LIMITS,
  about: 200,
  /** Of each of species, moves and encounters in a pack. */
  entries: 100,
  stages: 3,
  tags: 3,
  approaches: 4,
  effects: 5,
  /** Of a move or a trait: its effects, power or pay-off, points of a stat, dice, and hp. */
  moveEffects: 3,
  power: 8,
  points: 4,
  dice: 3,
  hp: 10,
  money: 2000,
  hurt: 20,
  count: 6,
  look: 999_999,
} as const;
