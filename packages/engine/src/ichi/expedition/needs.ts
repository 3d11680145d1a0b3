// What an approach asks of a trainer: money, an item, or a legamon of some type.
import type { SeatId } from '../../core/ruleset.ts';
import type { Refusal } from '../commands.ts';
import type { Need } from '../content/lore.ts';
import { stock } from '../inventory.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import type { PlayerView } from '../view-types.ts';
import { hasType } from './trail-checks.ts';

export function unmet({ open, trainer }: PlayerView, need: Need): Refusal | null {
  if (need.is === 'money' && trainer.money < need.amount) return { code: 'needsMoney', money: need.amount };
  if (need.is === 'item' && !(need.item in trainer.pack))
    return need.name ? { code: 'needs', says: need.name } : { code: 'needsThing', thing: need.item };
  return need.is === 'type' && !hasType(open.almanac, trainer, need.type) ? { code: 'needsType' } : null;
}

/** Returns the legamon whose type was called for, which is the one that helped. */
export function pay(move: Move, seat: SeatId, need: Need): string | null {
  const { pack, team } = move.trainer(seat);
  if (need.is === 'money') payMoney(move, seat, -need.amount, 'trail');
  if (need.is === 'item' && need.spend) stock(pack, need.item, -1);
  if (need.is !== 'type') return null;
  return team.find((legamon) => hasType(move.before.almanac, { team: [legamon] }, need.type))?.id ?? null;
}
