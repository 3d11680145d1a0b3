// The referee: somebody without a seat who sees hidden things, and so may never play in that game afterwards.
import type { Officials } from '@monster-trainer/engine/core';
import { type Person, seatOf } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import type { Draft, RuleResult } from './draft.ts';
import { whyNotAgainst } from './hosting.ts';
import { seatsInPlay, type Table } from './table.ts';

/** A blank name in the notice would say that there is no referee. */
const NAMELESS = 'A spectator';

export function setReferee(draft: Draft, person: Person | null): void {
  if (draft.table.referee === person) return;
  draft.table.referee = person;
  draft.notices.push({ type: 'refereeChanged', name: person ? draft.nameOf(person) || NAMELESS : '' });
}

export const makeReferee: TableRule<'makeReferee'> = {
  hostOnly: true,
  during: ['lobby', 'playing'],
  apply(draft, _, { person }) {
    if (!draft.context.rules.refereeOrders) return { code: 'noReferee' };
    if (seatOf(draft.table, person)) return { code: 'alreadySeated' };
    if (person && !draft.isHere(person)) return { code: 'noSuchPerson' };
    const refusal = whyNotAgainst(draft, draft.table.referee);
    setReferee(draft, person);
    return refusal;
  },
};

/** Call it before giving anybody a seat. In the lobby a referee has seen nothing yet, and just gives up the office. */
export function leaveOffice(draft: Draft, person: Person): RuleResult {
  if (draft.table.sawHidden.includes(person)) return { code: 'sawHidden' };
  if (draft.table.referee === person) setReferee(draft, null);
  return undefined;
}

const officialsOf = (table: Table): Officials => ({
  host: seatsInPlay(table).find(({ person }) => person === table.host)?.id ?? null,
  referee: table.referee !== null,
});

/** After every move: remembers who has seen hidden things, and keeps the game told of who runs the table. */
export function noteOfficials(draft: Draft, before: Table): RuleResult {
  const { table, context } = draft;
  if (!context.rules.refereeOrders || table.phase !== 'playing') return undefined;
  if (table.referee && !table.sawHidden.includes(table.referee)) table.sawHidden = [...table.sawHidden, table.referee];
  const [was, officials] = [officialsOf(before), officialsOf(table)];
  if (before.state && was.host === officials.host && was.referee === officials.referee) return undefined;
  return draft.apply({ by: 'system', command: { type: 'officials', officials } });
}
