// Storing a table whole.
import { createHash } from 'node:crypto';
import type { Table } from '../table/table.ts';
import type { Database } from './database.ts';

export const checksumOf = (json: string): string => createHash('sha256').update(json).digest('hex');

export async function writeSnapshot(db: Database, table: Table): Promise<void> {
  const snapshot = JSON.stringify(table);
  await db
    .insertInto('snapshots')
    .values({ code: table.code, snapshot, checksum: checksumOf(snapshot) })
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet(({ ref }) => ({ snapshot: ref('excluded.snapshot'), checksum: ref('excluded.checksum') })),
    )
    .execute();
}
