// What is found, given and lost on the way.
import { type Roller, rollOne } from '../../core/dice.ts';
import { type Inventory, stock, thingsIn } from '../inventory.ts';
import { ITEMS, isItem, type Thing } from '../items.ts';
import { findCurio } from '../referee/appearances.ts';
import { gain, payMoney, payRank, payXp, XP } from '../rewards.ts';
import type { ExpeditionContext } from './context.ts';
import { anyOf, inSix, oneOf } from './tables.ts';

type Finder = Pick<ExpeditionContext, 'move' | 'seat'>;

export function findManual({ move, seat }: Finder): void {
  gain(move, seat, `manual:${oneOf(move.unseen, Object.keys(move.before.almanac.moves))}`);
}

export function findRemnant({ move, seat }: ExpeditionContext, helper: string | null): void {
  const text = oneOf(move.unseen, move.before.wilds.relics);
  move.tell([seat], { type: 'remnant', seat, passage: { title: 'A remnant of the past', text } });
  payXp(move, seat, XP.remnant, 'remnant', helper);
  findCurio(move, seat);
}

/** A written plea or a quest names its own thanks. */
export function isThankedAtRandom({ move, expedition: { goal } }: ExpeditionContext): boolean {
  const call = goal.kind === 'call' ? move.game.calls[goal.call] : undefined;
  return call?.kind === 'homesteader' ? call.scene === null : call?.kind !== 'quest';
}

/** Rank, and thanks in money or in kind. A designed item that is waiting to appear is given first. */
export function helpHomesteader(context: ExpeditionContext): void {
  const { move, seat, expedition } = context;
  const { giftChance, gifts, thanksMoney } = move.before.rulings;
  if (expedition.goal.kind === 'call') expedition.hidden.achieved = true;
  payRank(move, seat, 'homesteader');
  if (findCurio(move, seat) || !isThankedAtRandom(context)) return;
  if (inSix(move.unseen, giftChance)) gain(move, seat, oneOf(move.unseen, gifts));
  else payMoney(move, seat, rollOne(move.unseen, 6) * thanksMoney, 'homesteader');
}

/** One of a random thing in the pack. Matches go by the box. */
export function loseOneItem(roller: Roller, pack: Inventory): Thing | undefined {
  const thing = anyOf(roller, thingsIn(pack));
  if (thing) stock(pack, thing, -((isItem(thing) ? ITEMS[thing].bundle : null) ?? 1));
  return thing;
}

export function mislay({ move, seat }: Finder): void {
  const thing = loseOneItem(move.unseen, move.trainer(seat).pack);
  if (thing) move.tell([seat], { type: 'mislaid', seat, thing });
}
