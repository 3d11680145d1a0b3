// What members read of their clubs. No query here grows with a club's history.
import {
  CLUB_LIMITS,
  type Club,
  type ClubListing,
  type GameRecords,
  type PastGame,
  type PastGames,
} from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { playersIn } from '../results/rows.ts';
import { bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';
import type { Store } from '../store/store.ts';
import { recordsOf } from './books.ts';
import { membersAt } from './counting.ts';
import { invitationsOf } from './joining.ts';
import { type Membership, membershipsOf, membersOf } from './members.ts';
import { openCodes, openTables, seenBy } from './tables.ts';

const clubRow = (db: Database, id: string) => db.selectFrom('clubs').where('id', '=', id);
const gone = () => new HttpRefusal('noSuchClub');

export async function clubFor(store: Store, profile: string, me: Membership): Promise<Club> {
  const { db } = store;
  const club = await clubRow(db, me.club)
    .select(['id', 'name', 'key', 'owner', 'games', 'edition'])
    .executeTakeFirstOrThrow(gone);
  return {
    ...club,
    me: me.id,
    members: await membersOf(db, club.id),
    removed: me.owner ? await membersOf(db, club.id, 'removed') : [],
    tables: await openTables(store, profile, club),
  };
}

export async function clubsOf(db: Database, profile: string): Promise<ClubListing[]> {
  const known = await membershipsOf(db, profile).select(['memberships.club', 'status']).orderBy('joined_at').execute();
  const invitations = await invitationsOf(db, profile).distinct().limit(CLUB_LIMITS.perProfile).execute();
  const wanted = [
    ...known.filter(({ status }) => status === 'in').map(({ club }) => ({ id: club, invited: false })),
    // Somebody who has left is not asked again on every visit.
    ...invitations.flatMap(({ club }) => (known.some((row) => row.club === club) ? [] : { id: club, invited: true })),
  ];
  const listings: ClubListing[] = [];
  for (const { id, invited } of wanted) {
    const club = await clubRow(db, id).select('name').executeTakeFirst();
    const members = (await membersOf(db, id)).map(({ id: _, ...member }) => member);
    const openTables = invited ? 0 : (await openCodes(db, id)).length;
    if (club) listings.push({ id, name: club.name, members, invited, openTables });
  }
  return listings;
}

export async function clubRecords(db: Database, club: string): Promise<GameRecords[]> {
  const { books } = await clubRow(db, club).select(bytes('books')).executeTakeFirstOrThrow(gone);
  const members = (await membersOf(db, club)).map(({ id }) => id);
  return recordsOf(JSON.parse(textOf(books)), members);
}

export interface PastQuery {
  before?: number;
  champions: boolean;
}

export const pastGamesQuery = (db: Database, club: string, { before = 2 ** 31, champions }: PastQuery) =>
  db
    .selectFrom('club_tables')
    .innerJoin('results', 'results.code', 'club_tables.code')
    .select(['results.code', 'number', 'ruleset', 'ended_at', bytes('changes'), bytes('body')])
    .where('club', '=', club)
    .$if(champions, (games) => games.where('crowned', '=', 1))
    .where('number', '<', before)
    .orderBy('number', 'desc')
    .limit(CLUB_LIMITS.page + 1);

export async function pastGames(store: Store, profile: string, club: string, query: PastQuery): Promise<PastGames> {
  const found = await pastGamesQuery(store.db, club, query).execute();
  const rows = found.slice(0, CLUB_LIMITS.page);
  if (rows.length === 0) return { games: [], more: false };
  const codes = rows.map(({ code }) => code);
  const memberOf = await membersAt(store.db, codes);
  const open = (await seenBy(store, profile, codes)).filter(({ locked, own }) => !locked || own.length > 0);
  const games = readable(rows, ({ code, number, ruleset, ended_at, changes, body }): PastGame => {
    const changed: Record<string, number> = JSON.parse(textOf(changes));
    const players = playersIn(body).map(({ person, rated, ...player }) => {
      const member = memberOf(code, person);
      return { ...player, member, change: member && rated ? (changed[member] ?? null) : null };
    });
    const shown = open.some((game) => game.code === code) ? code : null;
    return { number: number ?? 0, code: shown, ruleset, endedAt: ended_at, players };
  });
  return { games, more: found.length > rows.length };
}
