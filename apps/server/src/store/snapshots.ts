// Storing a table whole.
import type { Table } from '../table/table.ts';
import { snapshotChecksum } from './checksums.ts';
import type { Database } from './database.ts';

export function snapshotQuery(db: Database, table: Table, format: number) {
  const snapshot = JSON.stringify(table);
  return db
    .insertInto('snapshots')
    .values({ code: table.code, snapshot, checksum: snapshotChecksum(snapshot, format) })
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet(({ ref }) => ({ snapshot: ref('excluded.snapshot'), checksum: ref('excluded.checksum') })),
    );
}
