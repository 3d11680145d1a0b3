// Pleas and threats are dealt like cards: none comes again until the rest have.
import type { Roller } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { anyOf } from './tables.ts';

type Deck = 'pleas' | 'threats';

/** The ids dealt from each deck, oldest first. */
export interface Dealt extends Record<Deck, string[]> {
  /** The month in which each seat last heard of a private call. */
  tips: Record<SeatId, number>;
}

/** Returns the id of the card. */
export function deal(move: Move, roller: Roller, deck: Deck): string {
  const ids = Object.keys(move.before.lore[deck]);
  const dealt = move.edit('dealt', deck);
  const fresh = ids.filter((id) => !dealt.includes(id));
  const id = anyOf(roller, fresh) ?? dealt.find((each) => ids.includes(each));
  if (id === undefined) throw new Error(`There are no ${deck}`);
  if (fresh.length === 0) dealt.splice(dealt.indexOf(id), 1);
  dealt.push(id);
  return id;
}
