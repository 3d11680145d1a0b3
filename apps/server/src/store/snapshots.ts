// Storing a table whole, with the versions of the games in it.
import type { Table } from '../table/table.ts';
import { snapshotChecksum } from './checksums.ts';
import type { Database } from './database.ts';
import type { Formats } from './format.ts';

export function snapshotQuery(db: Database, table: Table, formats: Formats) {
  const snapshot = JSON.stringify({ ...table, versions: formats.versionsOf(table) });
  return db
    .insertInto('snapshots')
    .values({ code: table.code, snapshot, checksum: snapshotChecksum(snapshot, formats.latest) })
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet(({ ref }) => ({ snapshot: ref('excluded.snapshot'), checksum: ref('excluded.checksum') })),
    );
}
