import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, onTestFinished, test } from 'vitest';
import { pathOf } from '../../testing/cluster/finding.ts';
import { Postgres } from '../../testing/cluster/programs.ts';
import { TEST_REGISTRY } from '../../testing/registry.ts';
import { playOn, type TestClient, TestSite } from '../../testing/site.ts';
import { Formats } from './format.ts';
import { OpenStore } from './open.ts';

const run = promisify(execFile);

let postgres: Postgres;
let env: Record<string, string>;
let site: TestSite;
let ada: TestClient;
let dump = '';

beforeAll(async () => {
  postgres = await Postgres.open();
  dump = join(postgres.folder, 'site.dump');
});
afterAll(() => postgres.close());
beforeEach(async () => {
  env = { LOG_LEVEL: 'silent', DATABASE_URL: await postgres.database() };
  site = await new TestSite(env).start();
  [ada] = await site.game(['Ada']);
  await playOn(ada, 2);
  ada.leave();
  await site.stop();
  await run(pathOf('pg_dump'), ['--format=custom', '--file', dump, env.DATABASE_URL]);
});
afterEach(() => site.close());

const pgRestore = () => run(pathOf('pg_restore'), ['--clean', '--if-exists', '--dbname', env.DATABASE_URL, dump]);
const restores = async () => (await site.connect(ada.code)).snapshot.table.formerSeals.length;

test('a restart and a vacuum keep the seals', async () => {
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query('VACUUM (FULL, FREEZE)').finally(() => client.end());
  await site.start();
  expect(await restores()).toBe(0);
});

test('after pg_restore a game takes one new seal, however many processes start together', async () => {
  await pgRestore();
  const { settings, log, metrics } = site.running;
  const stores = await Promise.all(
    [1, 2, 3].map(() => OpenStore.of(settings, log, metrics, new Formats(TEST_REGISTRY))),
  );
  await Promise.all(stores.map((store) => store.close()));
  await site.start();
  expect(await restores()).toBe(1);
});

test('a dump restored under a running server takes a new seal before the game is played', async () => {
  env.DATABASE_URL = await postgres.database();
  await site.start();
  await pgRestore();
  const back = await site.connect(ada.code, ada.token);
  expect(back.snapshot.table.formerSeals).toHaveLength(1);
  await playOn(back, 2);
});

test('a base backup that has been recovered takes a new seal', async () => {
  const recovered = await postgres.recovered();
  onTestFinished(() => recovered.close());
  env.DATABASE_URL = Object.assign(new URL(env.DATABASE_URL), { port: `${recovered.port}` }).href;
  await site.start();
  expect(await restores()).toBe(1);
});

test('a user who may not ask for the timeline can still serve, and keeps the seals over a restart', async () => {
  env.DATABASE_URL = await postgres.database();
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client
    .query(`CREATE ROLE plain LOGIN; GRANT ALL ON SCHEMA public TO plain;
      REVOKE EXECUTE ON FUNCTION pg_walfile_name FROM PUBLIC`)
    .finally(() => client.end());
  env.DATABASE_URL = Object.assign(new URL(env.DATABASE_URL), { username: 'plain' }).href;
  [ada] = await (await site.start()).lobby(['Ada']);
  ada.leave();
  await site.stop();
  await site.start();
  expect(await restores()).toBe(0);
});

test('the reseal command gives new seals where nothing shows that the database is a copy', async () => {
  const { stdout } = await run(process.execPath, [inject('server'), 'reseal'], { env });
  expect(stdout).toBe('Gave new dice secrets to 1 game\n');
  await site.start();
  expect(await restores()).toBe(1);
});
