// Pleas and threats are dealt like cards: none comes again until the rest have.
import type { Roller } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { oneOf } from './tables.ts';

type Deck = 'pleas' | 'threats';

/** The ids dealt from each deck, oldest first. */
export interface Dealt extends Record<Deck, string[]> {
  /** The month in which each seat last heard of a private call. */
  tips: Record<SeatId, number>;
}

/**
 * Cuts the whole deck, and takes the first card from there that has not been dealt. A die with a side for each card
 * that is left would tell everyone how many pleas gossip has given out. Returns the card's id.
 */
export function deal(move: Move, roller: Roller, deck: Deck): string {
  const ids = Object.keys(move.before.lore[deck]);
  const cut = ids.indexOf(oneOf(roller, ids));
  const dealt = move.edit('dealt', deck);
  const id = [...ids.slice(cut), ...ids.slice(0, cut)].find((each) => !dealt.includes(each)) ?? dealt.shift();
  if (id === undefined) throw new Error(`There are no ${deck}`);
  dealt.push(id);
  return id;
}
