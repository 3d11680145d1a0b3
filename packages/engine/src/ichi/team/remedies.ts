// Healing items and cures, which work alike in and out of battle.
import type { Status } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import type { ItemId } from '../items.ts';
import { cure, heal, type Legamon, maxHp } from '../legamon.ts';
import { type Move, totalOf } from '../move.ts';

/** How many d6 of hp each heals. */
export const HEALING: Partial<Record<ItemId, number>> = { gruffleMilk: 2, yummyJuice: 1 };

export const CURES: Partial<Record<ItemId, Status>> = {
  aloe: 'burn',
  antitoxin: 'poison',
  airHorn: 'sleep',
  weedkiller: 'drain',
};

export const isRemedy = (item: ItemId): boolean => item in HEALING || item in CURES;

export function remedyHelps(item: ItemId, legamon: Legamon): boolean {
  const status = CURES[item];
  return status ? legamon.statuses.includes(status) : legamon.hp < maxHp(legamon);
}

/** In a battle the dice are the bout's, since others may be watching. */
export function giveRemedy(
  roller: Pick<Move, 'roll'>,
  item: ItemId,
  legamon: Legamon,
): { roll: Roll | null; healed: number } {
  const status = CURES[item];
  if (status) cure(legamon, status);
  const dice = HEALING[item];
  const roll = dice ? roller.roll(dice) : null;
  return { roll, healed: roll ? heal(legamon, totalOf(roll)) : 0 };
}
