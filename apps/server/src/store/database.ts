// The tables in the database, and opening the embedded SQLite file.
import type { Channel } from '@monster-trainer/protocol';
import { Kysely, type Migration, Migrator, sql } from 'kysely';
import Libsql from 'libsql';
import { LaterRelease } from './format.ts';
import { MIGRATIONS } from './migrations.ts';
import { dialectOf } from './sqlite-dialect.ts';

export interface Schema {
  games: {
    code: string;
    /** The format of its snapshot and of the moves after it. */
    format: number;
    move: number;
    summary: string;
    phase: string;
    /** 0 or 1: libsql ends the process if it is handed a boolean. */
    listed: number;
    unattended: number;
    deadline: number | null;
    updated_at: number;
  };
  /** Apart from `games`, whose row every move rewrites. */
  snapshots: { code: string; snapshot: string; checksum: string | null };
  /** The requests of a game's moves, up to its last multiple of `SNAPSHOT_EVERY`. */
  requests: { code: string; request: string; number: number };
  moves: { code: string; number: number; format: number; request: string; body: string };
  chat: { code: string; id: string; at: number; body: string };
  /** `position` is the event's among those of its move. `audience` is `all`, or its seats as ` s1 s2 `. */
  journal: {
    code: string;
    move: number;
    position: number;
    chapter: number;
    at: number;
    audience: string;
    format: number;
    event: string;
  };
  subscriptions: { code: string; person: string; channel: Channel; body: string };
  /** `due` is null once it has been taken for sending. The row stays a while, so that it is never queued again. */
  alerts: {
    code: string;
    person: string;
    channel: Channel;
    key: string;
    body: string;
    raised: number;
    due: number | null;
    tries: number;
  };
  site: { name: string; value: string };
  /** In PostgreSQL only, as is `holds`. A process is alive until `expires`, by the database's clock. */
  processes: { id: string; expires: Date };
  /** Which process may write to a game. */
  holds: { code: string; holder: string };
}

export type Database = Kysely<Schema>;

/** PostgreSQL holds only sound text, and gives it as it is. */
export type Bytes = ArrayBuffer | string;

/** Text is selected as bytes, because libsql ends the process on reading text that is not UTF-8. */
export const bytes = <Column extends string>(column: Column) => sql<Bytes>`cast(${sql.ref(column)} as blob)`.as(column);

const utf8 = new TextDecoder('utf-8', { fatal: true });
export const textOf = (column: Bytes): string => (typeof column === 'string' ? column : utf8.decode(column));

export const DATABASE_FILE = 'monster-trainer.sqlite';

/** `own` are the migrations of this kind of database alone. */
export async function migrate(db: Database, own: Record<string, Migration> = {}): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => ({ ...MIGRATIONS, ...own }) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const unknown = error instanceof Error && /previously executed migration .* is missing/.test(error.message);
  throw unknown ? new LaterRelease('a later release of Monster Trainer has used this database') : error;
}

async function migrateSqlite(db: Database): Promise<void> {
  // Kysely puts no transaction round SQLite's migrations, and one that was cut short could never be run again.
  await sql`BEGIN IMMEDIATE`.execute(db);
  await migrate(db).catch(async (error: unknown) => {
    await sql`ROLLBACK`.execute(db).catch(() => {});
    throw error;
  });
  await sql`COMMIT`.execute(db);
}

export async function openSqlite(file: string): Promise<Database> {
  const sqlite = new Libsql(file);
  // FULL makes a commit wait for the disk, so that a move which anyone has seen survives a power cut. On macOS, only
  // `fullfsync` really waits.
  sqlite.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = 1');
  const db = new Kysely<Schema>({ dialect: dialectOf(sqlite) });
  await migrateSqlite(db);
  return db;
}

/** Leaves everything in the one file. libsql would do that only once its statements had been garbage collected. */
export async function closeSqlite(db: Database): Promise<void> {
  await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db).finally(() => db.destroy());
}
