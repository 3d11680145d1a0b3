// The SQLite store while its file is locked or full, or wanted by a second server.
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { afterAll, expect, test, vi } from 'vitest';
import { TEST_REGISTRY } from '../../testing/registry.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { DATABASE_FILE } from './database.ts';
import { Formats } from './format.ts';
import { OpenStore } from './open.ts';
import { SqliteThread } from './sqlite-calls.ts';

const site = new TestSite({ LOG_LEVEL: 'silent' });
const { store, settings, log, metrics } = (await site.start()).running;
afterAll(() => site.close());

const run = async (statement) => (await sql.raw(statement).execute(store.db)).rows;
const readiness = async () => (await fetch(`${site.url}readyz`)).status;

test('while another program holds the lock, sockets and reads are answered before the move that waits for it', async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  // So that the move waits for as long as the lock is held, however slow this machine is.
  await run('PRAGMA busy_timeout = 50000');
  const other = new Libsql(join(site.dataDir, DATABASE_FILE));
  other.exec('BEGIN IMMEDIATE');
  const sent = vi.spyOn(store, 'commit');
  const answer = ada.play({ type: 'bid', amount: 5 });
  await vi.waitFor(() => expect(sent).toHaveBeenCalled(), 20_000);
  expect(await bo.send({ type: 'ping' })).toMatchObject({ ok: true });
  expect((await store.load(ada.code)).table.move).toBe(ada.snapshot.table.move);
  expect((await site.call('games')).status).toBe(200);
  other.exec('ROLLBACK');
  other.close();
  expect(await answer).toMatchObject({ ok: true });
  await run('PRAGMA busy_timeout = 1000');
});

test('only the first move waits for a lock, and the site is not ready until the lock has gone', async () => {
  const [ada] = await site.lobby(['Ada']);
  const other = new Libsql(join(site.dataDir, DATABASE_FILE));
  other.exec('BEGIN IMMEDIATE');
  const refused = await ada.send({ type: 'addBot' });
  const locked = [refused.refusal?.code, await run('PRAGMA busy_timeout'), await readiness()];
  other.exec('ROLLBACK');
  other.close();
  expect(locked).toEqual(['notSaved', [{ timeout: 0 }], 503]);
  await vi.waitFor(async () => expect(await readiness()).toBe(200), 20_000);
  expect(await run('PRAGMA busy_timeout')).toEqual([{ timeout: 1000 }]);
});

test('a full database is not ready, and is ready again with no move once there is room', async () => {
  const [ada] = await site.game(['Ada']);
  // Or moves would fit in the pages that an earlier trial left free.
  await run('VACUUM');
  await run('PRAGMA max_page_count = 1');
  await expect(playOn(ada)).rejects.toThrow('notSaved');
  expect([await readiness(), await readiness()]).toEqual([503, 503]);
  await run('PRAGMA max_page_count = 1000000');
  await vi.waitFor(async () => expect(await readiness()).toBe(200), 20_000);
  expect(await run("SELECT name FROM site WHERE name = 'trial'")).toEqual([]);
});

test("a move is one message to the database's thread, commit and all", async () => {
  const [ada] = await site.lobby(['Ada']);
  const calls = vi.spyOn(SqliteThread.prototype, 'call');
  await ada.send({ type: 'addBot' });
  const at = calls.mock.calls.findIndex(([{ queries }]) => queries[0]?.sql.startsWith('insert into "moves"'));
  expect([calls.mock.calls[at][0].transaction, (await calls.mock.results[at].value).committed]).toEqual([
    'begin',
    true,
  ]);
  calls.mockRestore();
});

test('a second server on the folder is refused, and the first plays on', async () => {
  await expect(OpenStore.of(settings, log, metrics, new Formats(TEST_REGISTRY))).rejects.toThrow(
    'another server is using this folder',
  );
  await playOn((await site.game(['Ada']))[0], 2);
});
