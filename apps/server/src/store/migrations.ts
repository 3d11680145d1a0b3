// How the tables of both kinds of database came to be as `Schema` has them.

import { type Migration, sql } from 'kysely';
import { ALERTS_MIGRATION } from '../alerts/schema.ts';
import { CLUBS_MIGRATION } from '../clubs/schema.ts';
import { PICTURES_MIGRATION } from '../pictures/schema.ts';
import { FACES_MIGRATION } from '../profiles/faces.ts';
import { PROFILES_MIGRATION } from '../profiles/schema.ts';
import { THREADS_MIGRATION } from '../threads/schema.ts';
import { BLOCKS_MIGRATION } from './blocks.ts';

/** Append only: a released migration never changes. */
export const MIGRATIONS: Record<string, Migration> = {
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
  '006-snapshots-and-requests': {
    async up(db) {
      await db.schema
        .createTable('snapshots')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('checksum', 'text')
        .addColumn('snapshot', 'text', (column) => column.notNull())
        .execute();
      await sql`INSERT INTO snapshots SELECT code, checksum, snapshot FROM games`.execute(db);
      for (const name of ['checksum', 'snapshot']) await db.schema.alterTable('games').dropColumn(name).execute();
      await db.schema
        .createTable('requests')
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('request', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('requests_key', ['code', 'request'])
        .execute();
      await sql`INSERT INTO requests SELECT code, request, min(number) FROM moves GROUP BY code, request`.execute(db);
      await db.schema.dropIndex('moves_request').execute();
    },
  },
  '007-checksums-and-sizes': {
    async up(db) {
      for (const table of ['moves', 'journal'])
        await db.schema.alterTable(table).addColumn('checksum', 'bigint').execute();
      await db.schema
        .alterTable('games')
        .addColumn('stored_bytes', 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
      await sql`UPDATE games SET stored_bytes =
        (SELECT coalesce(sum(octet_length(body)), 0) FROM moves WHERE moves.code = games.code) +
        (SELECT coalesce(sum(octet_length(event)), 0) FROM journal WHERE journal.code = games.code)`.execute(db);
    },
  },
  '008-profiles': PROFILES_MIGRATION,
  '009-first-heartbeat': {
    // There were no heartbeats. A deadline that has gone unmet shows an outage, which began at the last move or later.
    async up(db) {
      await sql`INSERT INTO site SELECT 'uptime', '{"at":' || (SELECT max(updated_at) FROM games) || ',"lost":0}'
        WHERE EXISTS (SELECT 1 FROM games WHERE deadline BETWEEN 1 AND ${Date.now()}) ON CONFLICT DO NOTHING`.execute(
        db,
      );
    },
  },
  '010-journal-versions': {
    async up({ schema }) {
      await schema
        .alterTable('journal')
        .addColumn('version', 'integer', (column) => column.notNull().defaultTo(1))
        .execute();
    },
  },
  '011-threads': THREADS_MIGRATION,
  '012-pictures': PICTURES_MIGRATION,
  '013-clubs': CLUBS_MIGRATION,
  '014-alert-settings': ALERTS_MIGRATION,
  '015-faces': FACES_MIGRATION,
  '016-blocks': BLOCKS_MIGRATION,
};
