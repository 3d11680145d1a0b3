// The tables in the database, and opening the embedded SQLite file.

import { Kysely, type Migration, Migrator, sql } from 'kysely';
import type { AlertSchema } from '../alerts/schema.ts';
import type { ClubSchema } from '../clubs/schema.ts';
import type { PictureSchema } from '../pictures/schema.ts';
import type { ProfileSchema } from '../profiles/schema.ts';
import type { ThreadSchema } from '../threads/schema.ts';
import type { BlockSchema } from './blocks.ts';
import { LaterRelease } from './format.ts';
import { MIGRATIONS } from './migrations.ts';
import { inThisThread, type SqliteCaller, SqliteThread } from './sqlite-calls.ts';
import { dialectOf } from './sqlite-dialect.ts';

export interface Schema extends AlertSchema, BlockSchema, PictureSchema, ClubSchema, ProfileSchema, ThreadSchema {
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
    /** The size of its moves and journal, before any were packed. */
    stored_bytes: number;
  };
  /** Apart from `games`, whose row every move rewrites. */
  snapshots: { code: string; snapshot: string; checksum: string | null };
  /** The requests of the moves that are in blocks, each as a short hash. */
  requests: { code: string; request: string; number: number };
  moves: { code: string; number: number; format: number; request: string; body: string; checksum: number | null };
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
    /** The version of the game that `event` was written in. */
    version: number;
    event: string;
    checksum: number | null;
  };
  subscriptions: { code: string; person: string; channel: string; body: string };
  /** `due` is null once it has been taken for sending. The row stays a while, so that it is never queued again. */
  alerts: {
    code: string;
    person: string;
    channel: string;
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
export type Bytes = ArrayBuffer | Uint8Array | string;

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

async function migrateSqlite(writer: SqliteCaller): Promise<void> {
  // Kysely puts no transaction round SQLite's migrations, and one that was cut short could never be run again.
  const within: SqliteCaller = {
    call: ({ queries }) => writer.call({ transaction: 'continue', queries }),
    close: async () => {},
  };
  await writer.call({ transaction: 'begin', queries: [] });
  await migrate(new Kysely<Schema>({ dialect: dialectOf(within) }));
  await writer.call({ transaction: 'continue', queries: [], commit: true });
}

/** Only one program at a time may have a file open in this way: two can corrupt the log of SQLite 3.45. */
export async function openSqlite(file: string): Promise<Database> {
  // A database in memory waits for nothing, and cannot have a second connection.
  const inMemory = file === ':memory:';
  const writer = inMemory ? inThisThread({ file, readOnly: false }) : new SqliteThread({ file, readOnly: false });
  const reader = inMemory ? writer : new SqliteThread({ file, readOnly: true });
  await migrateSqlite(writer).catch(async (error: unknown) => {
    await writer.close();
    throw error;
  });
  const db = new Kysely<Schema>({ dialect: dialectOf(writer, reader) });
  // Kysely closes only a driver that it has used.
  await db.selectNoFrom(sql.lit(1).as('one')).execute();
  return db;
}

/** For a thread that may block. It never writes or checkpoints, so a server may be using the file. */
export const readSqlite = (file: string): Database =>
  new Kysely<Schema>({ dialect: dialectOf(inThisThread({ file, readOnly: true })) });

/** Leaves everything in the one file, unless the disk is full or another program is reading. The log then keeps it. */
export async function closeSqlite(db: Database): Promise<void> {
  await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db).catch(() => {});
  await db.destroy();
}
