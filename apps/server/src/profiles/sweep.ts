// Clearing away the profiles and devices that nobody will come back to.
import type { Database } from '../store/database.ts';
import { COOKIE_DAYS } from './cookie.ts';
import { heldPlaces } from './places.ts';
import { deleteProfiles } from './profiles.ts';

const DAY_MS = 24 * 3600 * 1000;
/** How long an unused profile is kept if it has no seat, office, club, favourite or phrase. */
export const EMPTY_PROFILE_DAYS = 30;
const DELETED_AT_ONCE = 1000;

/** A profile with anything in it is kept for as long as a device or a phrase can reach it. */
export async function sweepProfiles(database: Database, now: number): Promise<void> {
  const expired = now - COOKIE_DAYS * DAY_MS;
  await database.deleteFrom('devices').where('seen_at', '<', expired).execute();
  const sweepSome = async (db: Database): Promise<number> => {
    const rows = await db
      .selectFrom('profiles')
      .select('id')
      .where('seen_at', '<', now - EMPTY_PROFILE_DAYS * DAY_MS)
      .where(({ eb, and, or, not, exists, ref }) => {
        const id = ref('profiles.id');
        const inClubs = db
          .selectFrom('memberships')
          .innerJoin('club_members', 'club_members.id', 'member')
          .where('status', '=', 'in');
        const empty = and([
          not(exists(heldPlaces(db).select('profile').where('profile', '=', id))),
          not(exists(inClubs.select('profile').where('profile', '=', id))),
          not(exists(db.selectFrom('favourites').select('profile').where('profile', '=', id))),
        ]);
        const [noPhrase, noDevice] = [eb('phrase', 'is', null), eb('seen_at', '<', expired)];
        return or([and([empty, noPhrase]), and([empty, noDevice]), and([noPhrase, noDevice])]);
      })
      .limit(DELETED_AT_ONCE)
      .execute();
    const ids = rows.map(({ id }) => id);
    if (ids.length > 0) await deleteProfiles(db, ids);
    return ids.length;
  };
  while ((await database.transaction().execute(sweepSome)) === DELETED_AT_ONCE);
}
