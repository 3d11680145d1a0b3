// What an approach promises, in the amounts that the rules will pay.
import type { Tag } from '../content/almanac.ts';
import type { Ware } from '../items.ts';

export type Stake =
  /** Each is negative for a loss. `days` are days saved, and `hp` is the lead's. */
  | { is: 'xp' | 'rank' | 'money' | 'days' | 'hp'; amount: number }
  | { is: 'item'; item: Ware; count: number; name?: string }
  | { is: 'thanks' | 'remnant' | 'bond' | 'heal' | 'rumour' | 'manual' | 'next' }
  /** A wild threat loses this share of its hp, or is soothed, perhaps for the second time. */
  | { is: 'wear'; share: number }
  | { is: 'soothe'; again: boolean }
  | { is: 'friend'; teaches: Tag | null }
  | { is: 'injury' | 'stuck' | 'poison' | 'loseItem' }
  | { is: 'battle'; foe: 'wild' | 'angry' | 'trainer' | 'bandits' }
  /** The fight with a wild threat, and the Rank for winning it. */
  | { is: 'showdown'; rank: number }
  /** A gain that would do nothing just now. Left unsaid, its approach would look pointless. */
  | { is: 'moot'; gain: 'heal' | 'shortcut' | 'friend' }
  /** A storyline's own. */
  | { is: 'said'; says: string; harm: boolean };

const HARMS: Stake['is'][] = ['injury', 'stuck', 'poison', 'loseItem', 'battle', 'showdown'];

export function isHarm(stake: Stake): boolean {
  if (stake.is === 'said') return stake.harm;
  return 'amount' in stake ? stake.amount < 0 : HARMS.includes(stake.is);
}

/** Nothing is promised of nothing. */
export const amountOf = (is: Extract<Stake, { amount: number }>['is'], amount: number): Stake[] =>
  amount === 0 ? [] : [{ is, amount }];
