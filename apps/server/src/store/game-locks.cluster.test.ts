import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { Postgres } from '../../testing/cluster/programs.ts';
import { TEST_REGISTRY } from '../../testing/registry.ts';
import { TestTable } from '../../testing/table.ts';
import { Metrics } from '../metrics.ts';
import { readSettings } from '../settings.ts';
import { Formats } from './format.ts';
import { OpenStore } from './open.ts';
import { commitOf, creationOf } from './records.ts';

let postgres: Postgres;
let DATABASE_URL: string;
let first: OpenStore;
let second: OpenStore;
let code: string;
let move: ReturnType<typeof commitOf>;

beforeAll(async () => {
  postgres = await Postgres.open();
  DATABASE_URL = await postgres.database();
  // So that nothing beats unless a test says so.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});
afterAll(() => postgres.close());

/** Sets what is left of a process's lease. */
const lease = ({ locks, db }, left) =>
  sql`UPDATE processes SET expires = now() + ${left}::interval WHERE id = ${locks.id}`.execute(db);

beforeEach(async () => {
  const open = () =>
    OpenStore.of(readSettings({ DATABASE_URL }), pino({ level: 'silent' }), new Metrics(), new Formats(TEST_REGISTRY));
  [first, second] = await Promise.all([open(), open()]);
  for (const store of [first, second]) await lease(store, '1 hour');
  const t = new TestTable([]);
  const made = { table: { ...t.table, move: 1 }, notices: [], events: [], rolls: [] };
  move = commitOf(t.table, made, { act: null, request: 'first', at: 1 }, t.game.ruleset);
  code = t.table.code;
  await first.commit([creationOf(t.table, 1, t.game.ruleset)]);
  await first.locks.take(code);
  first.locks.lost = vi.fn();
});
afterEach(() => Promise.all([first.close(), second.close()]));

test('a game stays with its holder until that lets go or stops', async () => {
  expect(await second.locks.take(code)).toBe(first.locks.id);
  await expect(second.commit([move])).rejects.toThrow('Another process');
  await first.locks.release(code);
  expect(await second.locks.take(code)).toBe(second.locks.id);
  await second.locks.close();
  expect([await first.locks.take(code), await first.locks.take('CCCCCC')]).toEqual([first.locks.id, null]);
});

test('a process whose game has been taken can store no move and no chat, though their places are free', async () => {
  await lease(first, '0');
  expect(await second.locks.take(code)).toBe(second.locks.id);
  await lease(first, '1 hour');
  await expect(first.commit([move])).rejects.toThrow('Another process');
  await expect(first.addChat(code, { id: '1', at: 1, text: 'Late' }, 0)).rejects.toThrow('Another process');
  expect(first.locks.lost.mock.calls).toEqual([[code]]);
  expect(await second.load(code)).toMatchObject({ table: { move: 0 }, chat: [] });
});

test('a process learns of a loss at its next beat, without writing', async () => {
  await lease(first, '0');
  await second.locks.take(code);
  await first.locks.heartbeat();
  expect(first.locks.lost.mock.calls).toEqual([[code]]);
});

test('a lease that ran out costs nothing if nobody took the game', async () => {
  await lease(first, '0');
  await first.locks.heartbeat();
  await first.commit([move]);
  expect(first.locks.lost).not.toHaveBeenCalled();
});

test('a process that freezes inside its transaction holds up the next holder briefly, and cannot commit', async () => {
  await lease(first, '0');
  const late = first.db.transaction().execute(async (db) => {
    await first.locks.guard(db, [code]);
    await db.updateTable('games').set({ move: 99 }).where('code', '=', code).execute();
    await second.locks.take(code);
  });
  await expect(late).rejects.toThrow();
  await second.commit([move]);
  expect((await second.load(code)).table.move).toBe(1);
});

test('a lobby that another process holds is not swept away', async () => {
  const sweep = () => second.deleteLobbies(2, (lobby) => lobby.code === code);
  expect(await sweep()).toEqual([]);
  await first.locks.release(code);
  expect(await sweep()).toEqual([code]);
});
