// Whom a post mentions, and the alerts that it gives rise to.

import { mentionsIn, REFEREE } from '@monster-trainer/engine/core';
import { belongs, correspondentIn, type Person, type Post, seatOf } from '@monster-trainer/protocol/table';
import { type RaisedAlert, raiseAlerts, withdrawAlerts } from '../alerts/raise.ts';
import type { Database } from '../store/database.ts';
import { aliasesOf } from '../table/names.ts';
import { membersOf, type Rules, type Table, viewerOf } from '../table/table.ts';
import { readersFor } from './access.ts';
import type { Reader, ThreadRows } from './rows.ts';

/** A member answers to their own name, their character's and their office's. Only a reader can be mentioned. */
export function mentionedIn(
  text: string,
  table: Table,
  rules: Rules,
  people: Record<Person, string>,
  audience: Reader[],
): NonNullable<Post['mentions']> {
  const aliases = aliasesOf(table, rules);
  const known = membersOf(table)
    .filter((person) =>
      readersFor({ person, viewer: viewerOf(table, person) }).some((reader) => audience.includes(reader)),
    )
    .flatMap((person) => {
      const seat = seatOf(table, person);
      const names = seat ? [table.seats[seat]?.name, aliases[seat]] : [people[person]];
      const offices = [person === table.referee && REFEREE, person === table.host && 'host'];
      return [...names, ...offices].flatMap((name) => (name ? [{ name, person }] : []));
    });
  const found = mentionsIn(
    text,
    known.map(({ name }) => name),
  );
  return known.filter(({ name }) => found.some((mention) => mention.name === name));
}

/** One alert stands for all that has come since the reader last looked. */
const alertId = (thread: string, seen: number): string => `${thread} ${seen}`;

/** Marks a new post for those whom it calls on, and alerts them. Others may read an alert, so it quotes nothing. */
export async function callOnReaders(rows: ThreadRows, table: Table, thread: string, post: Post): Promise<void> {
  const addressee = correspondentIn(thread, post.person);
  const called = new Set(addressee ? [addressee] : post.mentions?.map(({ person }) => person));
  called.delete(post.person);
  const alerts: RaisedAlert[] = [];
  for (const person of called) {
    const { seen } = await rows.mark(person, thread, () => ({ mentioned: post.number }));
    const id = alertId(thread, seen);
    const writer = post.name || (post.referee ? 'The referee' : 'Somebody');
    if (!addressee) alerts.push({ person, kind: 'mention', id, text: `${writer} has mentioned you.` });
    // Anybody can be any number of spectators, so theirs are silent until one has been opened.
    else if (seen > 0 || belongs(table, post.person))
      alerts.push({ person, kind: 'letter', id, text: 'You have a letter.' });
  }
  if (alerts.length > 0) await raiseAlerts(rows.db, rows.code, alerts, post.at);
}

/** Moves a person's mark on to `number`, and takes back any alert for what they have now read. */
export async function noteRead(
  rows: ThreadRows,
  person: Person,
  thread: string,
  number: number,
  written = 0,
): Promise<void> {
  const { seen, mentioned } = await rows.mark(person, thread, (mark) => ({
    seen: Math.max(mark.seen, number),
    written: mark.written + written,
  }));
  if (mentioned <= seen || mentioned > number) return;
  await withdrawAlerts(
    rows.db,
    rows.code,
    person,
    correspondentIn(thread, person) ? 'letter' : 'mention',
    alertId(thread, seen),
  );
}

/** The codes of the tables at which a letter or a mention waits for the person who has that place. */
export async function tablesWithUnread(db: Database, places: { code: string; person: Person }[]): Promise<string[]> {
  if (places.length === 0) return [];
  const rows = await db
    .selectFrom('marks')
    .select('code')
    .distinct()
    .where(({ or, and }) => or(places.map(({ code, person }) => and({ code, person }))))
    .whereRef('mentioned', '>', 'seen')
    .execute();
  return rows.map(({ code }) => code);
}
