// Bringing a club's books up to date. Results are the record, and the books can always be made from them again.
import type { MemberId } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { playersIn } from '../results/rows.ts';
import { runBatch } from '../store/batch.ts';
import { bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';
import { type Books, enter } from './books.ts';

/** A transaction counts no more, so that moves are never kept waiting long. */
const COUNTED_AT_ONCE = 100;

/** First in a transaction. In PostgreSQL, other changes to the club then wait for its end. */
export async function lockClub(db: Database, club: string): Promise<boolean> {
  const locking = db.updateTable('clubs').set(({ ref }) => ({ edition: ref('edition') }));
  return (await locking.where('id', '=', club).executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/** A transaction that has the club to itself. */
export const withClub = <T>(database: Database, club: string, change: (db: Database) => Promise<T>): Promise<T> =>
  database.transaction().execute(async (db) => {
    if (!(await lockClub(db, club))) throw new HttpRefusal('noSuchClub');
    return change(db);
  });

/** With the club locked. For when a game that was counted has gained a member, or an earlier one has been added. */
export async function countAgain(db: Database, club: string): Promise<void> {
  await db.updateTable('club_tables').set({ number: null }).where('club', '=', club).execute();
  await db.updateTable('clubs').set({ games: 0, books: '{}' }).where('id', '=', club).execute();
}

/** Who a person at one of these tables is in the club, if anybody. */
export async function membersAt(db: Database, codes: string[]) {
  const rows = await db
    .selectFrom('club_seats')
    .select(['code', 'person', 'member'])
    .where('code', 'in', codes)
    .execute();
  const members = new Map(rows.map(({ code, person, member }) => [`${code} ${person}`, member]));
  return (code: string, person: string | null): MemberId | null => members.get(`${code} ${person}`) ?? null;
}

const uncounted = (db: Database, club: string) =>
  db
    .selectFrom('club_tables')
    .innerJoin('results', 'results.code', 'club_tables.code')
    .select('results.code')
    .where('club', '=', club)
    .where('number', 'is', null);

async function countSome(db: Database, club: string): Promise<void> {
  const due = await uncounted(db, club)
    .select(['ruleset', bytes('body')])
    .orderBy('ended_at')
    .orderBy('results.code')
    .limit(COUNTED_AT_ONCE)
    .execute();
  if (due.length === 0) return;
  const stored = await db
    .selectFrom('clubs')
    .select(['games', 'edition', bytes('books')])
    .where('id', '=', club)
    .executeTakeFirstOrThrow();
  const books: Books = JSON.parse(textOf(stored.books));
  const memberOf = await membersAt(
    db,
    due.map(({ code }) => code),
  );
  const numbering = due.map(({ code, ruleset, body }, at) => {
    const players = readable([body], playersIn).flat();
    const results = players.flatMap(({ person, place, won, rated }) => {
      const member = memberOf(code, person);
      return member ? { member, place, won, rated } : [];
    });
    const counted = {
      number: stored.games + at + 1,
      crowned: Number(players.some(({ won, bot }) => won && !bot)),
      changes: JSON.stringify(enter(books, ruleset, results)),
    };
    return db.updateTable('club_tables').set(counted).where('code', '=', code).compile();
  });
  const totals = { games: stored.games + due.length, edition: stored.edition + 1, books: JSON.stringify(books) };
  await runBatch(db, [...numbering, db.updateTable('clubs').set(totals).where('id', '=', club).compile()], false);
}

/** A result is numbered in the transaction that adds it to the books, so each is counted once. */
export async function countResults(database: Database, club: string): Promise<void> {
  while (await uncounted(database, club).limit(1).executeTakeFirst())
    await withClub(database, club, (db) => countSome(db, club));
}
