// The referee's grants of XP, Rank, money and items, which everyone hears of.
import { tidy } from '../../core/text.ts';
import type { Refusal } from '../commands.ts';
import { isItem } from '../items.ts';
import type { Order } from '../month/commands.ts';
import type { Move } from '../move.ts';
import { addRank, gain, payMoney, payXp } from '../rewards.ts';

/** Rank and money can be taken away as well as given, but no more than the trainer has. */
export function applyGrant(move: Move, { seat, grant, ...typed }: Order & { type: 'grant' }): Refusal | null {
  const { seats, trainers, rulings } = move.before;
  const trainer = seats.includes(seat) ? trainers[seat] : undefined;
  if (typed.trainer !== undefined && (!trainer || typed.trainer !== (trainer.id ?? null)))
    return { code: 'trainerGone' };
  if (!trainer) return { code: 'noSuchThing' };
  const { amount } = grant;
  const least = grant.is === 'rank' || grant.is === 'money' ? -rulings.mostGranted : 1;
  if (!Number.isInteger(amount) || amount === 0 || amount < least || amount > rulings.mostGranted) {
    return { code: 'outOfRange', field: 'amount' };
  }
  const granted = { type: 'granted', seat, reason: tidy(typed.reason) } as const;
  switch (grant.is) {
    case 'rank':
    case 'money': {
      const moved = Math.max(amount, -trainer[grant.is]);
      if (moved === 0) return { code: 'nothingToTake' };
      move.tell('all', { ...granted, grant: { is: grant.is, amount: moved } });
      (grant.is === 'rank' ? addRank : payMoney)(move, seat, moved, 'referee');
      return null;
    }
    case 'xp': {
      const legamon = move.team(seat).find(({ id }) => id === grant.legamon);
      if (!legamon) return { code: 'noSuchThing' };
      move.tell('all', { ...granted, grant: { is: 'xp', amount, legamon: legamon.name } });
      payXp(move, seat, amount, 'referee', legamon.id);
      return null;
    }
    case 'item':
      if (!isItem(grant.item)) return { code: 'noSuchThing' };
      move.tell('all', { ...granted, grant: { is: 'item', amount, item: grant.item } });
      gain(move, seat, grant.item, amount);
      return null;
  }
}
