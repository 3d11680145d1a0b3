// Results for games that ended under a release that kept none. Each is made when somebody first asks for it.
import type { Services } from '../services.ts';
import { runBatch } from '../store/batch.ts';
import { gameOf, isUnreadable } from '../store/saves.ts';
import { resultOf } from './result.ts';
import { resultQueries } from './rows.ts';

/** So that one request cannot keep the server from its games. */
export const BACKFILLED_AT_ONCE = 10;

type Stored = Pick<Services, 'store' | 'registry'>;

/** False if the game is not over. */
export async function backfill({ store, registry }: Stored, code: string): Promise<boolean> {
  const loaded = await store.load(code);
  const result = loaded && resultOf(loaded.table, gameOf(registry, loaded.table));
  if (!loaded || !result) return false;
  // A rematch or a change of settings may have followed the end, and has no events.
  const last = loaded.recent.findLast(({ events }) => events.length > 0) ?? loaded.recent.at(-1);
  const queries = resultQueries(store.db, loaded.table, result, last?.at ?? Date.now());
  await store.db.transaction().execute((db) => runBatch(db, queries, false));
  return true;
}

/** Returns whether there may be more to do. A game that cannot be read is passed over. */
export async function backfillProfile(stored: Stored, profile: string): Promise<boolean> {
  const missing = await stored.store.db
    .selectFrom('places')
    .innerJoin('games', 'games.code', 'places.code')
    .leftJoin('results', 'results.code', 'places.code')
    .select(['places.code', 'updated_at'])
    .distinct()
    .where('profile', '=', profile)
    .where('phase', '=', 'over')
    .where('results.code', 'is', null)
    .orderBy('updated_at', 'desc')
    .execute();
  let made = 0;
  for (const { code } of missing) {
    if (made === BACKFILLED_AT_ONCE) return true;
    try {
      if (await backfill(stored, code)) made++;
    } catch (error) {
      if (!isUnreadable(error)) throw error;
    }
  }
  return false;
}
