// The tables in the database, their migrations, and opening the embedded SQLite file.
import type { Channel } from '@monster-trainer/protocol';
import { Kysely, type Migration, Migrator, sql } from 'kysely';
import Libsql from 'libsql';
import { LaterRelease } from './format.ts';
import { dialectOf } from './sqlite-dialect.ts';

export interface Schema {
  games: {
    code: string;
    /** The format of `snapshot` and of the moves after it. */
    format: number;
    move: number;
    snapshot: string;
    checksum: string | null;
    summary: string;
    phase: string;
    /** 0 or 1: libsql ends the process if it is handed a boolean. */
    listed: number;
    unattended: number;
    deadline: number | null;
    updated_at: number;
  };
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

/** Append only: a released migration never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-games': {
    async up({ schema }) {
      await schema
        .createTable('games')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('move', 'integer', (column) => column.notNull())
        .addColumn('summary', 'text', (column) => column.notNull())
        .addColumn('phase', 'text', (column) => column.notNull())
        .addColumn('listed', 'integer', (column) => column.notNull())
        .addColumn('deadline', 'bigint')
        .addColumn('updated_at', 'bigint', (column) => column.notNull())
        .addColumn('snapshot', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('games_listed').on('games').columns(['listed', 'updated_at']).execute();
      await schema.createIndex('games_deadline').on('games').column('deadline').execute();
      await schema.createIndex('games_phase').on('games').column('phase').execute();
      await schema
        .createTable('moves')
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('request', 'text', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('moves_key', ['code', 'number'])
        .execute();
      await schema
        .createTable('chat')
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('chat_key', ['code', 'id'])
        .execute();
      await schema.createIndex('chat_order').on('chat').columns(['code', 'at']).execute();
    },
  },
  '002-checksums-and-requests': {
    async up({ schema }) {
      await schema.alterTable('games').addColumn('checksum', 'text').execute();
      await schema.createIndex('moves_request').on('moves').columns(['code', 'request']).execute();
    },
  },
  '003-campaigns': {
    async up({ schema }) {
      await schema
        .alterTable('games')
        .addColumn('unattended', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
      await schema
        .createTable('journal')
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('move', 'integer', (column) => column.notNull())
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('chapter', 'integer', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('audience', 'text', (column) => column.notNull())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('event', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('journal_key', ['code', 'move', 'position'])
        .execute();
      await schema.createIndex('journal_chapters').on('journal').columns(['code', 'chapter', 'move']).execute();
    },
  },
  '004-alerts': {
    async up({ schema }) {
      const addressed = (name: string) =>
        schema
          .createTable(name)
          .addColumn('code', 'text', (column) => column.notNull())
          .addColumn('person', 'text', (column) => column.notNull())
          .addColumn('channel', 'text', (column) => column.notNull())
          .addColumn('body', 'text', (column) => column.notNull());
      await addressed('subscriptions')
        .addPrimaryKeyConstraint('subscriptions_key', ['code', 'person', 'channel'])
        .execute();
      await addressed('alerts')
        .addColumn('key', 'text', (column) => column.notNull())
        .addColumn('raised', 'bigint', (column) => column.notNull())
        .addColumn('due', 'bigint')
        .addColumn('tries', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('alerts_key', ['code', 'person', 'channel', 'key'])
        .execute();
      await schema.createIndex('alerts_due').on('alerts').column('due').execute();
      await schema
        .createTable('site')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '005-partial-indexes': {
    // Each move rewrites its game's entry in every index that has one, and most games now have none.
    async up(db) {
      const indexes = {
        games_listed: sql`(updated_at) WHERE listed = 1`,
        games_deadline: sql`(deadline) WHERE deadline IS NOT NULL`,
        games_phase: sql`(updated_at) WHERE phase = 'lobby'`,
      };
      for (const [name, definition] of Object.entries(indexes)) {
        await db.schema.dropIndex(name).execute();
        await sql`CREATE INDEX ${sql.id(name)} ON games ${definition}`.execute(db);
      }
    },
  },
};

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
