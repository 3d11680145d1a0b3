// The tables in the database, their migrations, and opening the embedded SQLite file.
import { Kysely, type Migration, Migrator, type SqliteDatabase, SqliteDialect } from 'kysely';
import Libsql from 'libsql';

export interface Schema {
  games: {
    code: string;
    /** The format of `snapshot` and of the moves after it. */
    format: number;
    move: number;
    snapshot: string;
    summary: string;
    phase: string;
    /** 0 or 1: libsql ends the process if it is handed a boolean. */
    listed: number;
    deadline: number | null;
    updated_at: number;
  };
  moves: { code: string; number: number; format: number; request: string; body: string };
  chat: { code: string; id: string; at: number; body: string };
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
};

export const DATABASE_FILE = 'monster-trainer.sqlite';

export async function openSqlite(file: string): Promise<Database> {
  const sqlite = new Libsql(file);
  // FULL makes a commit wait for the disk, so that a move which anyone has seen survives a power cut.
  sqlite.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: sqlite as unknown as SqliteDatabase }) });
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
  return db;
}
