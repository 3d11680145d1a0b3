// The builds that a profile has kept to start from. A game judges one like any other command, when it is played.
import { type Favourite, KEEPSAKE_LIMITS } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { hashOf } from '../secrets.ts';
import { bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';

const ownedBy = (db: Database, profile: string) =>
  db.selectFrom('favourites').where('profile', '=', profile).orderBy('saved_at', 'desc').orderBy('id');

export async function favouritesOf(db: Database, profile: string): Promise<Favourite[]> {
  const rows = await ownedBy(db, profile)
    .select(['id', 'ruleset', bytes('body')])
    .execute();
  return readable(rows, ({ id, ruleset, body }) => ({ id, ruleset, build: JSON.parse(textOf(body)) }));
}

/** Its id is a hash of the build, so keeping one twice keeps it once. */
export function addFavourite(database: Database, profile: string, ruleset: string, build: object): Promise<Favourite> {
  const body = JSON.stringify(build);
  const id = hashOf(`${ruleset}:${body}`).slice(0, 16);
  return database.transaction().execute(async (db) => {
    const others = await ownedBy(db, profile).select('id').where('id', '!=', id).execute();
    if (others.length >= KEEPSAKE_LIMITS.favourites)
      throw new HttpRefusal('limitReached', `You have ${KEEPSAKE_LIMITS.favourites} favourites. Remove one first.`);
    await db
      .insertInto('favourites')
      .values({ profile, id, ruleset, body, saved_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { id, ruleset, build };
  });
}

export async function removeFavourite(db: Database, profile: string, id: string): Promise<void> {
  await db.deleteFrom('favourites').where('profile', '=', profile).where('id', '=', id).execute();
}

/** Inside a transaction. A merge may leave twice the limit, so that two full profiles lose nothing. */
export async function copyFavourites(db: Database, from: string, to: string): Promise<void> {
  const room = 2 * KEEPSAKE_LIMITS.favourites - (await ownedBy(db, to).select('id').execute()).length;
  const rows = await ownedBy(db, from).selectAll().limit(Math.max(0, room)).execute();
  if (rows.length === 0) return;
  await db
    .insertInto('favourites')
    .values(rows.map((row) => ({ ...row, profile: to })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
