// The tables that keep a profile's alerts and a group's chat. Those of one game's players are older.
import { type Migration, sql } from 'kysely';

export interface AlertSchema {
  /** `channel` is `webhook`, or `push` and a device's id. */
  profile_subscriptions: { profile: string; channel: string; body: string };
  /** `chat` is a table's series, or `club` and a club's id. `code` is the latest table of a series to have used it. */
  group_chats: { chat: string; code: string | null; body: string };
  /** Who has asked to be mentioned in a chat: a person of the table, or a member of the club. */
  group_mentions: { chat: string; member: string; discord_id: string };
}

export const ALERTS_MIGRATION: Migration = {
  async up(db) {
    const { schema } = db;
    await schema
      .createTable('profile_subscriptions')
      .addColumn('profile', 'text', (column) => column.notNull())
      .addColumn('channel', 'text', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('profile_subscriptions_key', ['profile', 'channel'])
      .execute();
    await schema
      .createTable('group_chats')
      .addColumn('chat', 'text', (column) => column.primaryKey())
      .addColumn('code', 'text')
      .addColumn('body', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('group_mentions')
      .addColumn('chat', 'text', (column) => column.notNull())
      .addColumn('member', 'text', (column) => column.notNull())
      .addColumn('discord_id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('group_mentions_key', ['chat', 'member'])
      .execute();
    await schema.createIndex('group_mentions_member').on('group_mentions').column('member').execute();
    await schema.alterTable('devices').addColumn('app_link', 'text').execute();
    await schema.alterTable('devices').addColumn('app_link_expires', 'bigint').execute();
    await schema.createIndex('devices_app_link').on('devices').column('app_link').execute();
    // Whoever had every kind of alert that there was gets the new ones too.
    await sql`UPDATE subscriptions SET body = replace(body, ',"kinds":["turn","month","deadline","beacon"]', '')`.execute(
      db,
    );
  },
};
