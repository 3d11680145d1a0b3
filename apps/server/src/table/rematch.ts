// The lobby that follows a finished game. It is the same people's table, and as private as theirs was.
import { belongs, levelOf, type Person } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import type { Draft } from './draft.ts';
import { seatBot } from './lobby.ts';
import { membersOf, newTable, seatsInPlay, type Table } from './table.ts';

function nextTable({ table, context }: Draft, host: Person): Table {
  const { ruleset, options, settings, series, barred, muted, pack } = table;
  // Listed, its seats would go to strangers before the last game's players had followed.
  const terms = { ruleset, options, host, settings: { ...settings, listed: false } };
  const next = { ...newTable(context.fresh(), terms), series, barred, pack };
  next.muted = muted.filter((person) => person !== host);
  if (settings.locked) {
    next.expected = membersOf(table);
    next.admitted = [...new Set([...next.expected, ...table.admitted])].filter((person) => !barred.includes(person));
  }
  // A seat with a salt was a person's, and is left free for them.
  for (const seat of seatsInPlay(table))
    if (seat.salt === null && !seat.person) seatBot(next, context.rules, levelOf(seat));
  return next;
}

/** Whoever asks first hosts the next game. Asking again changes nothing, so two players may press at once. */
export const rematch: TableRule<'rematch'> = {
  during: ['over'],
  apply(draft, person) {
    const { table } = draft;
    if (!belongs(table, person)) return { code: 'notSeated' };
    if (table.rematch) return undefined;
    draft.spawned = nextTable(draft, person);
    table.rematch = draft.spawned.code;
    draft.notices.push({ type: 'rematch' });
    return undefined;
  },
};
