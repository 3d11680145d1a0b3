// Which member each person at a club's table is.
import type { Database } from '../store/database.ts';

/** Notes the places of members at one table, or of one profile in one club. A place that is noted stays as it is. */
export function claimSeats(db: Database, of: { code: string } | { profile: string; club: string }) {
  const places = db
    .selectFrom('places')
    .innerJoin('club_tables', 'club_tables.code', 'places.code')
    .innerJoin('memberships', (join) =>
      join.onRef('memberships.profile', '=', 'places.profile').onRef('memberships.club', '=', 'club_tables.club'),
    )
    .innerJoin('club_members', 'club_members.id', 'memberships.member')
    .select(['places.code', 'places.person', 'club_tables.club', 'memberships.member'])
    .where('status', '=', 'in')
    .orderBy('chosen_at', 'desc');
  const picked =
    'code' in of
      ? places.where('places.code', '=', of.code)
      : places.where('places.profile', '=', of.profile).where('club_tables.club', '=', of.club);
  return db
    .insertInto('club_seats')
    .columns(['code', 'person', 'club', 'member'])
    .expression(picked)
    .onConflict((conflict) => conflict.doNothing());
}
