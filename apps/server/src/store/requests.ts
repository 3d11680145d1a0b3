// Finding the move that a request made. An index that every move added to would cost a page of the disk each time, so
// requests are filed as their moves are packed.
import { createHash } from 'node:crypto';
import { bufferOf } from './buffer.ts';
import type { Bytes, Database } from './database.ts';

/** A request is nearly fifty characters, which its row and its index would each hold. These are 72 bits of its hash. */
const digestOf = (request: Bytes): string =>
  createHash('sha256').update(bufferOf(request)).digest('base64url').slice(0, 12);

export const filingQuery = (db: Database, code: string, moves: { number: number; request: Bytes }[]) =>
  db
    .insertInto('requests')
    .values(moves.map(({ number, request }) => ({ code, request: digestOf(request), number })))
    .onConflict((conflict) => conflict.doNothing());

/** Null if it made none. */
export async function moveMadeBy(db: Database, code: string, request: string): Promise<number | null> {
  const among = (table: 'requests' | 'moves') => db.selectFrom(table).select('number').where('code', '=', code);
  const row = await among('requests')
    .where('request', '=', digestOf(request))
    .unionAll(among('moves').where('request', '=', request))
    .executeTakeFirst();
  return row?.number ?? null;
}
