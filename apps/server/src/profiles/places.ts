// Who a profile is at each table.
import { LIMITS, type Person } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import { personOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';

/** A merge brings no more than these, the latest first, so that merging again and again cannot fill the disk. */
const MOST_MERGED = 2000;

export interface PlaceAt {
  code: string;
  series: string;
  person: Person;
}

/** Who a profile is in a series until it is given another place there. Without the id, no two can be linked. */
export const ownPerson = (profile: string, series: string): Person => personOf(`${profile}:${series}`);

/** The places that their game's summary names: those of players, hosts and referees. */
export const heldPlaces = (db: Database) =>
  db
    .selectFrom('places')
    .innerJoin('games', 'games.code', 'places.code')
    .where('games.summary', 'like', sql<string>`'%' || places.person || '%'`);

/** Inside a transaction. What is brought never displaces the place that `to` plays already. */
export async function copyPlaces(db: Database, from: string, to: string): Promise<void> {
  const brought = db
    .selectFrom('places')
    .select([sql<string>`cast(${to} as text)`.as('profile'), 'code', 'person', 'series', sql.lit(0).as('chosen_at')])
    .where('profile', '=', from)
    .orderBy('places.chosen_at', 'desc')
    .limit(MOST_MERGED);
  await db
    .insertInto('places')
    .columns(['profile', 'code', 'person', 'series', 'chosen_at'])
    .expression(brought)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export class Places {
  constructor(private readonly db: Database) {}

  /** The latest chosen first. */
  inSeries(profile: string, series: string): Promise<PlaceAt[]> {
    return this.db
      .selectFrom('places')
      .select(['code', 'series', 'person'])
      .where('profile', '=', profile)
      .where('series', '=', series)
      .orderBy('chosen_at', 'desc')
      .orderBy('person')
      .execute();
  }

  /** Every table that the profile has been to. */
  async codes(profile: string): Promise<string[]> {
    const rows = await this.db.selectFrom('places').select('code').distinct().where('profile', '=', profile).execute();
    return rows.map(({ code }) => code);
  }

  /** Games under way come first, so that the limit drops finished ones. */
  held(profile: string): Promise<PlaceAt[]> {
    return heldPlaces(this.db)
      .select(['places.code', 'series', 'person'])
      .where('profile', '=', profile)
      .orderBy(sql`games.phase = 'playing'`, 'desc')
      .orderBy('games.updated_at', 'desc')
      .limit(LIMITS.myGames)
      .execute();
  }

  /** Adds places without displacing any that the profile plays already. */
  async add(profile: string, places: PlaceAt[]): Promise<void> {
    if (places.length === 0) return;
    await this.db
      .insertInto('places')
      .values(places.map((place) => ({ ...place, profile, chosen_at: 0 })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Makes it the place that the profile plays in its series. It writes nothing if it is so already. */
  async choose(profile: string, place: PlaceAt): Promise<void> {
    const known = await this.inSeries(profile, place.series);
    const stored = known.some(({ code, person }) => code === place.code && person === place.person);
    if (stored && known[0]?.person === place.person) return;
    const chosen = { chosen_at: Date.now() };
    await this.db
      .insertInto('places')
      .values({ ...place, profile, ...chosen })
      .onConflict((conflict) => conflict.columns(['profile', 'series', 'code', 'person']).doUpdateSet(chosen))
      .execute();
  }
}
