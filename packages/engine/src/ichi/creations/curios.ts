// Created items: finding one, and using one up on a legamon.
import type { SeatId } from '../../core/ruleset.ts';
import type { CurioUse } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import { inSix, oneOf } from '../expedition/tables.ts';
import type { Thing } from '../items.ts';
import { cure, heal, type Legamon, maxHp } from '../legamon.ts';
import { type Move, totalOf } from '../move.ts';
import { gain, payXp } from '../rewards.ts';

/** In six. */
export const FIND_CHANCE = 3;

/** One that is lying about, and that the trainer has none of. */
export function findLoose(move: Move, seat: SeatId): boolean {
  const { pack, stored } = move.trainer(seat);
  const loose = Object.entries(move.game.almanac.curios)
    .flatMap(([id, { found }]): Thing[] => (found ? [`curio:${id}`] : []))
    .filter((thing) => !(thing in pack) && !(thing in stored));
  if (loose.length === 0 || !inSix(move.unseen, FIND_CHANCE)) return false;
  gain(move, seat, oneOf(move.unseen, loose));
  return true;
}

export function curioHelps(use: CurioUse, legamon: Legamon): boolean {
  if (use.is === 'heal') return legamon.hp < maxHp(legamon);
  return use.is !== 'cure' || legamon.statuses.length > 0;
}

export function healWith(
  move: Move,
  use: CurioUse | undefined,
  legamon: Legamon,
): { roll: Roll | null; healed: number } {
  const roll = use?.is === 'heal' ? move.roll(use.amount) : null;
  return { roll, healed: roll ? heal(legamon, totalOf(roll)) : 0 };
}

/** What is told after the item itself has been. Bond rises as it does for Hard Candy. */
export function benefitFrom(move: Move, seat: SeatId, use: CurioUse, legamon: Legamon): void {
  if (use.is === 'cure') for (const status of [...legamon.statuses]) cure(legamon, status);
  if (use.is === 'xp') payXp(move, seat, use.amount, 'training', legamon.id);
}
