// A game in play that an upgrade has brought under new rules.
import type { Draft } from './draft.ts';
import type { Table } from './table.ts';

/** A finished game stays under the rules that it was played by. */
export const awaitsNewRules = ({ formerRules, phase }: Table): boolean => formerRules === true && phase === 'playing';

export function announceNewRules({ table, notices }: Draft): void {
  if (!awaitsNewRules(table)) return;
  delete table.formerRules;
  notices.push({ type: 'rulesChanged' });
}
