// Moving a site from its SQLite file to PostgreSQL: all of it, or none.
import { type ColumnMetadata, sql, type TableMetadata } from 'kysely';
import { bytes, closeSqlite, type Database, openSqlite } from './database.ts';
import { databaseIn, takeFolder } from './folder.ts';
import { type Damage, damageIn } from './inspection.ts';
import { maintainPostgres, whyNot } from './postgres.ts';
import { dropStamp, FolderStamp, spoilStamp } from './stamps.ts';

/** A row of `snapshots` can be half a megabyte. */
const PAGE = 200;

export interface MovedSite extends Damage {
  games: number;
}

const lenient = new TextDecoder();

/** PostgreSQL holds only sound text. What is damaged goes over as near as can be, and holds up no other game. */
const soundOf = (value: unknown): unknown =>
  value instanceof ArrayBuffer || value instanceof Uint8Array
    ? lenient.decode(value).replaceAll('\0', '\uFFFD')
    : value;

const movedValue = ({ dataType }: ColumnMetadata, value: unknown): unknown =>
  dataType === 'bytea' ? Buffer.from(value as ArrayBuffer) : soundOf(value);

/** Returns how many rows it copied. */
async function copy(from: Database, to: Database, { name, columns }: TableMetadata): Promise<number> {
  const table = sql.table(name);
  const read = sql.join(columns.map(({ name, dataType }) => (dataType === 'text' ? bytes(name) : sql.ref(name))));
  const written = sql.join(columns.map(({ name }) => sql.ref(name)));
  let count = 0;
  for (let after: unknown = -1; ; ) {
    const page = sql<Record<string, unknown>>`
      SELECT rowid AS place, ${read} FROM ${table} WHERE rowid > ${after} ORDER BY rowid LIMIT ${PAGE}`;
    const { rows } = await page.execute(from);
    if (rows.length === 0) return count;
    const values = rows.map((row) => sql`(${sql.join(columns.map((column) => movedValue(column, row[column.name])))})`);
    await sql`INSERT INTO ${table} (${written}) VALUES ${sql.join(values)}`.execute(to);
    count += rows.length;
    after = rows.at(-1)?.place;
  }
}

async function copyAll(from: Database, to: Database, isCopy: boolean): Promise<number> {
  // A server cannot start, nor a second move, until this one has ended.
  await sql`LOCK TABLE processes, games IN EXCLUSIVE MODE`.execute(to);
  if (await to.selectFrom('processes').select('id').where('expires', '>', sql<Date>`now()`).executeTakeFirst())
    throw new Error('a server is using it');
  if (await to.selectFrom('games').select('code').limit(1).executeTakeFirst()) throw new Error('it has games already');
  // A server that has been tried on the empty database may have made keys of its own.
  await to.deleteFrom('site').execute();
  const { rows } = await sql<{ name: string }>`SELECT name FROM sqlite_master WHERE type = 'table'`.execute(from);
  const { rows: here } = await sql<{ schema: string }>`SELECT current_schema() AS schema`.execute(to);
  const tables = (await to.introspection.getTables()).filter(
    ({ name, schema }) => schema === here[0]?.schema && rows.some((row) => row.name === name),
  );
  let games = 0;
  for (const table of tables) {
    const count = await copy(from, to, table);
    if (table.name === 'games') games = count;
  }
  // The games keep their seals, unless they were due new ones already.
  await (isCopy ? spoilStamp(to) : dropStamp(to));
  return games;
}

function refuse(cause: unknown): never {
  throw new Error(`DATABASE_URL: the games cannot be moved there (${whyNot(cause)}).`, { cause });
}

/** The SQLite file keeps its games, but from then on it is a copy. */
export async function moveToPostgres(dataDir: string, url: string): Promise<MovedSite> {
  const file = databaseIn(dataDir);
  const letGo = takeFolder(dataDir, 'move');
  let from: Database | undefined;
  let to: Database | undefined;
  try {
    const sqlite = await openSqlite(file);
    from = sqlite;
    to = await maintainPostgres(url).catch(refuse);
    const isCopy = await new FolderStamp(sqlite, dataDir).isCopy();
    const moving = to.transaction().execute((transaction) => copyAll(sqlite, transaction, isCopy));
    const games = await moving.catch(refuse);
    await spoilStamp(sqlite);
    return { games, ...(await damageIn(to)) };
  } finally {
    await Promise.all([from && closeSqlite(from), to?.destroy()]).finally(letGo);
  }
}
