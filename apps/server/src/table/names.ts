// No two players at a table go by one name, whether it is their own or their character's.
import { type SeatId, sameName } from '@monster-trainer/engine/core';
import type { RuleResult } from './draft.ts';
import { type Rules, seatsInPlay, type Table } from './table.ts';

export const aliasesOf = ({ state }: Table, rules: Rules): Record<SeatId, string> =>
  (state && rules.aliases?.(state)) ?? {};

/** `own` is the seat that would have the name. */
export function whyNotName(table: Table, rules: Rules, name: string, own: SeatId | null): RuleResult {
  if (name === '') return { code: 'nameMissing' };
  const aliases = aliasesOf(table, rules);
  const others = seatsInPlay(table).filter(({ id }) => id !== own);
  const taken = others.flatMap((seat) => [seat.name].concat(aliases[seat.id] ?? []));
  return taken.some((other) => sameName(other, name)) ? { code: 'nameTaken' } : undefined;
}
