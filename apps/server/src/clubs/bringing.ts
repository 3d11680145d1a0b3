// A table's side of a club: what its players are told of it, and bringing a finished game in.
import { CLUB_LIMITS, type TableClub } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { backfill } from '../results/backfill.ts';
import type { Services } from '../services.ts';
import type { Database } from '../store/database.ts';
import type { Listed } from '../store/store.ts';
import { newClubTable } from './commit-queries.ts';
import { countAgain, membersAt, withClub } from './counting.ts';
import { findMembership, memberAt } from './members.ts';
import { claimSeats } from './seats.ts';
import { refuseTooManyGames } from './tables.ts';

const DAY_MS = 24 * 3600 * 1000;

/** For somebody with a seat or an office at the table. */
export async function clubOfTable(db: Database, profile: string, game: Listed): Promise<TableClub | null> {
  const club = await db
    .selectFrom('club_tables')
    .innerJoin('clubs', 'clubs.id', 'club_tables.club')
    .select(['id', 'name', 'invites_until'])
    .where('code', '=', game.code)
    .executeTakeFirst();
  if (!club) return null;
  const { id, name } = club;
  const inviting = club.invites_until > Date.now();
  const status = (await findMembership(db, profile, id))?.status;
  if (status === 'in') {
    const memberOf = await membersAt(db, [game.code]);
    const hasGuests = game.people.some((person) => !memberOf(game.code, person));
    return { id, name, standing: 'member', uninvited: game.phase === 'over' && hasGuests && !inviting };
  }
  const invited = inviting && status !== 'removed';
  return { id: invited ? id : null, name, standing: invited ? 'invited' : 'guest', uninvited: false };
}

/** False if the table is in a club already. */
async function addTable(db: Database, code: string, club: string): Promise<boolean> {
  const adding = db.insertInto('club_tables').values(newClubTable(code, club));
  const added = await adding
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .executeTakeFirst();
  if (added) await claimSeats(db, { code }).execute();
  return added !== undefined;
}

/**
 * For a member who had a seat or an office there. It invites the others who had, and is also how a club's own table
 * invites its guests. A rematch that has not ended comes too.
 */
export async function bringGame(services: Services, profile: string, club: string, game: Listed): Promise<void> {
  const { store } = services;
  const { code } = game;
  await memberAt(store.db, profile, club);
  if (game.phase !== 'over') throw new HttpRefusal('badRequest', 'A game can be added to a club once it has ended.');
  await backfill(services, code);
  const rematch = (await store.load(code))?.table.rematch;
  const [next] = await store.summariesOf(rematch ? [rematch] : []);
  await withClub(store.db, club, async (db) => {
    await memberAt(db, profile, club);
    await refuseTooManyGames(db, club);
    if (await addTable(db, code, club)) {
      if (next && next.phase !== 'over') await addTable(db, next.code, club);
      await countAgain(db, club);
    }
    const { numUpdatedRows } = await db
      .updateTable('club_tables')
      .set({ invites_until: Date.now() + CLUB_LIMITS.invitationDays * DAY_MS })
      .where('code', '=', code)
      .where('club', '=', club)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new HttpRefusal('otherClub');
  });
}
