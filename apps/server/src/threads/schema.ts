// The tables that keep threads.
import { type Migration, sql } from 'kysely';

export interface ThreadSchema {
  /** `request` made it, and can make no other. `dice` is apart from `body`, which a replay has no need to read. */
  posts: { code: string; thread: string; number: number; request: string; body: string; dice: string | null };
  /**
   * A thread that has posts, once for each `reader`: `all`, a seat, `referee` or a person. They may read as far as
   * `last`, which stops rising when they leave it.
   */
  threads: { code: string; reader: string; thread: string; last: number; at: number; heading: string };
  /** The last post that a person has `seen`, the last that `mentioned` them, and the bytes that they have `written`. */
  marks: { code: string; person: string; thread: string; seen: number; mentioned: number; written: number };
}

export const THREADS_MIGRATION: Migration = {
  async up(db) {
    const inThread = (name: string) =>
      db.schema
        .createTable(name)
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('thread', 'text', (column) => column.notNull());
    await inThread('posts')
      .addColumn('number', 'integer', (column) => column.notNull())
      .addColumn('request', 'text', (column) => column.notNull())
      .addColumn('dice', 'text')
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('posts_key', ['code', 'thread', 'number'])
      .addUniqueConstraint('posts_request', ['code', 'request'])
      .execute();
    await sql`CREATE INDEX posts_dice ON posts (code, thread, number) WHERE dice IS NOT NULL`.execute(db);
    await inThread('threads')
      .addColumn('reader', 'text', (column) => column.notNull())
      .addColumn('last', 'integer', (column) => column.notNull())
      .addColumn('at', 'bigint', (column) => column.notNull())
      .addColumn('heading', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('threads_key', ['code', 'thread', 'reader'])
      .execute();
    await db.schema.createIndex('threads_latest').on('threads').columns(['code', 'reader', 'at']).execute();
    await inThread('marks')
      .addColumn('person', 'text', (column) => column.notNull())
      .addColumn('seen', 'integer', (column) => column.notNull())
      .addColumn('mentioned', 'integer', (column) => column.notNull())
      .addColumn('written', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('marks_key', ['code', 'person', 'thread'])
      .execute();
  },
};
