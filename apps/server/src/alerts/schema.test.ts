import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openSqlite } from '../store/database.ts';
import { ALERTS_MIGRATION } from './schema.ts';
import { gameSubscriptions, wants } from './subscriptions.ts';

test('a subscription from before letters gets them only if it had every kind of alert', async () => {
  const db = await openSqlite(':memory:');
  for (const table of ['profile_subscriptions', 'group_chats', 'group_mentions'])
    await db.schema.dropTable(table).execute();
  await sql`DROP INDEX devices_app_link`.execute(db);
  for (const column of ['app_link', 'app_link_expires'])
    await db.schema.alterTable('devices').dropColumn(column).execute();
  const target = { channel: 'webhook', url: 'https://chat.example/a' };
  const chosen = { Ada: ['turn', 'month', 'deadline', 'beacon'], Bo: ['month'] };
  for (const [person, kinds] of Object.entries(chosen)) {
    const body = JSON.stringify({ target, kinds });
    await db.insertInto('subscriptions').values({ code: 'CFH234', person, channel: 'webhook', body }).execute();
  }
  await ALERTS_MIGRATION.up(db);
  const wanted = async (person) => {
    const [{ subscription }] = await gameSubscriptions(db, 'CFH234', person);
    return ['month', 'letter'].filter((kind) => wants(subscription, kind));
  };
  expect([await wanted('Ada'), await wanted('Bo')]).toEqual([['month', 'letter'], ['month']]);
  await db.destroy();
});
