// Using a remedy or a Syrum in battle.
import type { SeatId } from '../../core/ruleset.ts';
import { stock } from '../inventory.ts';
import type { ItemId } from '../items.ts';
import { isAble, type Legamon, memberOf } from '../legamon.ts';
import { giveRemedy, isRemedy, remedyHelps } from '../team/remedies.ts';
import { type Side, sideOf } from './battle.ts';
import type { Bout } from './bout.ts';
import { giveSyrum, SYRUMS } from './syrums.ts';

export const isBattleItem = (item: ItemId): boolean => isRemedy(item) || item in SYRUMS;

/** Why an item cannot be given to this legamon. Nothing raises a fainted one before the battle is over. */
export function objectionToItem(side: Side, item: ItemId, legamon: Legamon): 'fainted' | 'noEffect' | null {
  if (!isAble(legamon)) return 'fainted';
  const syrum = SYRUMS[item];
  const helps = syrum ? !side.syrums[legamon.id]?.[syrum] : remedyHelps(item, legamon);
  return helps ? null : 'noEffect';
}

export function dose(bout: Bout, seat: SeatId, item: ItemId, id: string): void {
  const side = sideOf(bout.battle, seat);
  const legamon = memberOf(bout.battle[side].team, id);
  const syrum = SYRUMS[item];
  stock(bout.move.trainer(seat).pack, item, -1);
  const given = syrum ? { roll: giveSyrum(bout, side, legamon, syrum), healed: 0 } : giveRemedy(bout, item, legamon);
  bout.tell({ type: 'dosed', on: bout.fighter(side, legamon), item, ...given, hp: legamon.hp });
}
