// Pleas, threats and rescues are dealt like cards: none comes again until the rest have.
import type { Roller } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Lore } from '../content/lore.ts';
import type { Move } from '../move.ts';
import { anyOf } from './tables.ts';

type Deck = 'pleas' | 'threats' | 'rescues';

/** The ids dealt from each deck, oldest first. */
export interface Dealt extends Record<Deck, string[]> {
  /** The month in which each seat last heard of a private call. */
  tips: Record<SeatId, number>;
}

/** The id of a card that suits, or of any if none does. */
export function deal<Name extends Deck>(
  move: Move,
  roller: Roller,
  deck: Name,
  suits: (card: Lore[Name][string]) => boolean = () => true,
): string {
  const cards = move.before.lore[deck] as Record<string, Lore[Name][string]>;
  const suited = Object.entries(cards).flatMap(([id, card]) => (suits(card) ? id : []));
  const ids = suited.length > 0 ? suited : Object.keys(cards);
  const dealt = move.edit('dealt', deck);
  const fresh = ids.filter((id) => !dealt.includes(id));
  const id = anyOf(roller, fresh) ?? dealt.find((each) => ids.includes(each));
  if (id === undefined) throw new Error(`There are no ${deck}`);
  if (fresh.length === 0) dealt.splice(dealt.indexOf(id), 1);
  dealt.push(id);
  return id;
}
