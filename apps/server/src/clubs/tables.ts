// A club's tables that have not ended: listing them, making room for one, and taking one off.
import { CLUB_LIMITS, type ClubTable, type Person } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Listed, Store } from '../store/store.ts';
import { memberAt } from './members.ts';

/** Rematches are not refused, so a club can have more than its limit. */
const MOST_LISTED = 3 * CLUB_LIMITS.openTables;

/** The owner names a table by this, since the code of a locked one is not theirs to know. The key salts it. */
const idOf = (key: string, code: string): string => hashOf(`${key}:${code}`).slice(0, 12);

export async function openCodes(db: Database, club: string): Promise<string[]> {
  const rows = await db
    .selectFrom('club_tables')
    .innerJoin('games', 'games.code', 'club_tables.code')
    .select('games.code')
    .where('club', '=', club)
    .where('number', 'is', null)
    .where('phase', '!=', 'over')
    .orderBy('updated_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return rows.map(({ code }) => code);
}

/** These tables' summaries, each with the seats and offices that the profile has there. */
export async function seenBy(store: Store, profile: string, codes: string[]): Promise<(Listed & { own: Person[] })[]> {
  if (codes.length === 0) return [];
  const places = await store.db
    .selectFrom('places')
    .select(['code', 'person'])
    .where('profile', '=', profile)
    .where('code', 'in', codes)
    .execute();
  return (await store.summariesOf(codes)).map((game) => ({
    ...game,
    own: game.people.filter((person) => places.some((place) => place.code === game.code && place.person === person)),
  }));
}

export async function openTables(
  store: Store,
  profile: string,
  club: { id: string; key: string },
): Promise<ClubTable[]> {
  const games = await seenBy(store, profile, await openCodes(store.db, club.id));
  return games.map(({ code, ruleset, phase, players, open, updatedAt, locked = false, own, waitingOn }) => {
    const mine = own.length > 0;
    const shown = mine || !locked ? { code, players } : { code: null, players: [] };
    const myMove = own.some((person) => waitingOn.includes(person));
    return { id: idOf(club.key, code), ruleset, phase, open, updatedAt, locked, mine, myMove, ...shown };
  });
}

export async function refuseTooManyGames(db: Database, club: string): Promise<void> {
  const row = await db.selectFrom('clubs').select('games').where('id', '=', club).executeTakeFirst();
  if (row && row.games >= CLUB_LIMITS.games)
    throw new HttpRefusal('limitReached', `This club has played ${CLUB_LIMITS.games} games, and takes no more.`);
}

/** Throws unless the profile may start a table in the club. */
export async function allowTable(db: Database, profile: string, club: string): Promise<void> {
  await memberAt(db, profile, club);
  await refuseTooManyGames(db, club);
  if ((await openCodes(db, club)).length < CLUB_LIMITS.openTables) return;
  const message = `This club has ${CLUB_LIMITS.openTables} tables open. Finish one, or ask its owner to take one off.`;
  throw new HttpRefusal('limitReached', message);
}

/** The table plays on, as nobody's. */
export async function dropTable(db: Database, club: string, id: string): Promise<void> {
  const { key } = await db.selectFrom('clubs').select('key').where('id', '=', club).executeTakeFirstOrThrow();
  const code = (await openCodes(db, club)).find((code) => idOf(key, code) === id);
  if (!code) throw new HttpRefusal('badRequest', 'That table has ended, or is no longer the club’s.');
  for (const table of ['club_tables', 'club_seats'] as const)
    await db.deleteFrom(table).where('code', '=', code).execute();
}
