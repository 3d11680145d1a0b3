// The six blocks, and catching a wild legamon.
import type { SeatId } from '../../core/ruleset.ts';
import { stock } from '../inventory.ts';
import type { ItemId } from '../items.ts';
import type { Legamon } from '../legamon.ts';
import { totalOf } from '../move.ts';
import type { Bout } from './bout.ts';
import { endBattle } from './end.ts';
import { payForFoe } from './harm.ts';

/** `against` is the current value that is added to the legamon's level. */
const BLOCKS: Partial<Record<ItemId, { dice: number; sides: number; against: 'hp' | 'stamina' | 'focus' | null }>> = {
  legablock: { dice: 1, sides: 6, against: 'hp' },
  superblock: { dice: 2, sides: 6, against: 'hp' },
  megablock: { dice: 3, sides: 6, against: 'hp' },
  fatigueblock: { dice: 1, sides: 8, against: 'stamina' },
  puzzleblock: { dice: 1, sides: 8, against: 'focus' },
  prestigeblock: { dice: 1, sides: 8, against: null },
};

/** It catches if the dice come to more than `over`. */
export interface Throw {
  dice: number;
  sides: number;
  over: number;
}

/** Null for an item that is no block. */
export function throwAt(item: ItemId, wild: Pick<Legamon, 'level' | 'hp' | 'stamina' | 'focus'>): Throw | null {
  const block = BLOCKS[item];
  if (!block) return null;
  return { dice: block.dice, sides: block.sides, over: wild.level + (block.against ? wild[block.against] : 0) };
}

export function throwBlock(bout: Bout, seat: SeatId, item: ItemId): void {
  const wild = bout.active('away');
  const thrown = throwAt(item, wild);
  if (!thrown) throw new Error(`${item} is not a block`);
  stock(bout.move.trainer(seat).pack, item, -1);
  const roll = bout.roll(thrown.dice, thrown.sides);
  const caught = totalOf(roll) > thrown.over;
  bout.tell({ type: 'blockThrown', seat, at: bout.fighter('away'), item, roll, over: thrown.over, caught });
  if (!caught) return;
  payForFoe(bout, 'home', wild, 'caught');
  wild.bond = 1;
  endBattle(bout, { how: 'caught', winner: 'home' }, wild);
}
