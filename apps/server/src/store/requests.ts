// Finding the move that a request made. An index that every move added to would cost a page of the disk each time, so
// requests are filed in batches.
import type { Database } from './database.ts';
import { SNAPSHOT_EVERY } from './records.ts';

/** Run it whenever `upTo` is a multiple of `SNAPSHOT_EVERY`. */
export function filingQuery(db: Database, code: string, upTo: number) {
  const batch = db
    .selectFrom('moves')
    .select(['code', 'request', 'number'])
    .where('code', '=', code)
    .where('number', '>', upTo - SNAPSHOT_EVERY)
    .where('number', '<=', upTo);
  return db
    .insertInto('requests')
    .columns(['code', 'request', 'number'])
    .expression(batch)
    .onConflict((conflict) => conflict.doNothing());
}

/** Null if it made none. */
export async function moveMadeBy(db: Database, code: string, request: string): Promise<number | null> {
  const among = (table: 'requests' | 'moves') =>
    db.selectFrom(table).select('number').where('code', '=', code).where('request', '=', request);
  const unfiledAfter = db
    .selectFrom('games')
    .select((eb) => eb('move', '-', SNAPSHOT_EVERY).as('number'))
    .where('code', '=', code);
  const row = await among('requests')
    .unionAll(among('moves').where('number', '>', unfiledAfter))
    .executeTakeFirst();
  return row?.number ?? null;
}
