// A campaign's deadline across a restore, a move to PostgreSQL and an upgrade.
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { Postgres } from '../../testing/cluster/programs.ts';
import { eventually } from '../../testing/eventually.ts';
import { TestSite } from '../../testing/site.ts';
import { backUp, restore } from './backups.ts';
import { closeSqlite, DATABASE_FILE, openSqlite } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { moveToPostgres } from './move.ts';

const HOUR_MS = 3600 * 1000;

let postgres: Postgres;
let env: Record<string, string>;
let site: TestSite;
let code = '';

beforeAll(async () => {
  postgres = await Postgres.open();
});
afterAll(() => postgres.close());
beforeEach(async () => {
  env = { LOG_LEVEL: 'silent' };
  site = await new TestSite(env).start();
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  const [ada] = await site.campaign(['Ada'], { options: { deadlineMinutes: 120 } });
  code = ada.code;
  ada.leave();
});
afterEach(async () => {
  vi.useRealTimers();
  await site.close();
});

async function downFor(hours, meanwhile = async () => {}) {
  await site.stop();
  await meanwhile();
  vi.setSystemTime(Date.now() + hours * HOUR_MS);
  await site.start();
}

async function expectHoursLeft(hours) {
  const visitor = await site.connectCampaign(code);
  await eventually(() => {
    const { month, closesAt } = visitor.snapshot.table.game;
    expect([month, Math.round((closesAt - Date.now()) / HOUR_MS)]).toEqual([1, hours]);
  });
  visitor.leave();
}

async function upFor(hours) {
  await site.stayUpFor(hours * HOUR_MS);
  vi.setSystemTime(Date.now() + hours * HOUR_MS);
}

test('a restored campaign has the time that it had left at the backup', async () => {
  await downFor(5);
  await upFor(1);
  const file = join(site.dataDir, 'backup.sqlite');
  await backUp(site.dataDir, file);
  await downFor(7);
  await expectHoursLeft(1);
  await downFor(24, () => restore(site.dataDir, file));
  await expectHoursLeft(1);
});

test('a move to PostgreSQL costs a campaign no time, and gives no outage back twice', async () => {
  await downFor(5);
  await expectHoursLeft(2);
  await upFor(1);
  env.DATABASE_URL = await postgres.database();
  await downFor(9, () => moveToPostgres(site.dataDir, env.DATABASE_URL));
  await expectHoursLeft(1);
});

test.each([
  ['that passed meanwhile is put off', 24, 2],
  ['still to come stays', 1, 1],
])('on an upgrade from a release with no heartbeat, a deadline %s', async (_, hours, left) => {
  await site.stop();
  vi.setSystemTime(Date.now() + hours * HOUR_MS);
  const db = await openSqlite(join(site.dataDir, DATABASE_FILE));
  await db.deleteFrom('site').where('name', '=', 'uptime').execute();
  await MIGRATIONS['009-first-heartbeat'].up(db);
  await closeSqlite(db);
  await site.start();
  await expectHoursLeft(left);
});
