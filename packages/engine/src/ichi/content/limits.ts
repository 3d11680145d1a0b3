// How large content may be, whether it is the base's or a pack's.
import { TEXT_LIMITS } from '../month/commands.ts';

/** A pack's text, and the whole file with its pictures. */
export const PACK_BYTES = 256 * 1024;
export const PACK_FILE_BYTES = 8 * 2 ** 20;

export const LIMITS = {
  ...TEXT_LIMITS,
  about: 200,
  /** Of each kind of thing, in a pack or on a referee's desk. */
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
  /** Of a creation: its scenes in all, those of one branch, and a character's meetings. */
  scenes: 12,
  branchDepth: 5,
  meetings: 3,
  /** Of a place, of a quest, and of an item. */
  depths: 5,
  natives: 6,
  endings: 6,
  months: 12,
  price: 5000,
  useAmount: 6,
  /** As JSON: one creation, which must fit in a request, and all of a campaign's, which must fit in a pack. */
  madeBytes: 30 * 1024,
  deskBytes: 200 * 1024,
} as const;
