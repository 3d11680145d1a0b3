// What a move writes for clubs and results, in its own transaction. Most moves write nothing.
import { type CompiledQuery, sql } from 'kysely';
import { resultQueries } from '../results/rows.ts';
import type { Database } from '../store/database.ts';
import type { Commit } from '../store/records.ts';
import { claimSeats } from './seats.ts';

export const newClubTable = (code: string, club: string) => ({
  code,
  club,
  invites_until: 0,
  crowned: 0,
  changes: '{}',
});

/** A rematch is the club's if the game before it was. */
const followRematch = (db: Database, code: string, rematch: string): CompiledQuery =>
  sql`INSERT INTO club_tables (code, club, invites_until, crowned, changes)
    SELECT cast(${rematch} as text), club, 0, 0, '{}' FROM club_tables WHERE code = ${code}`.compile(db);

export function clubQueries(db: Database, { table, move, club, result }: Commit): CompiledQuery[] {
  if (club) return [db.insertInto('club_tables').values(newClubTable(table.code, club)).compile()];
  if (result) return [...resultQueries(db, table, result, move.at), claimSeats(db, { code: table.code }).compile()];
  const spawned = table.rematch && move.notices.some(({ type }) => type === 'rematch') && table.rematch;
  return spawned ? [followRematch(db, table.code, spawned)] : [];
}
