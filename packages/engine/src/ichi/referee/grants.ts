// The referee's grants of XP, Rank, money and items, which everyone hears of.
import { tidy } from '../../core/text.ts';
import type { Refusal } from '../commands.ts';
import { reweighMeeting } from '../expedition/meeting.ts';
import { isItem } from '../items.ts';
import type { Order } from '../month/commands.ts';
import type { Move } from '../move.ts';
import { addRank, gain, payMoney, payXp } from '../rewards.ts';

/** Rank and money can be taken away as well as given. */
export function applyGrant(move: Move, { seat, grant, ...typed }: Order & { type: 'grant' }): Refusal | null {
  const { seats, trainers, rulings } = move.before;
  if (!seats.includes(seat) || !trainers[seat]) return { code: 'noSuchThing' };
  const { amount } = grant;
  const least = grant.is === 'rank' || grant.is === 'money' ? -rulings.mostGranted : 1;
  if (!Number.isInteger(amount) || amount === 0 || amount < least || amount > rulings.mostGranted) {
    return { code: 'outOfRange', field: 'amount' };
  }
  const granted = { type: 'granted', seat, reason: tidy(typed.reason) } as const;
  switch (grant.is) {
    case 'rank':
    case 'money':
      move.tell('all', { ...granted, grant: { is: grant.is, amount } });
      (grant.is === 'rank' ? addRank : payMoney)(move, seat, amount, 'referee');
      return null;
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
      reweighMeeting(move, seat);
      return null;
  }
}
