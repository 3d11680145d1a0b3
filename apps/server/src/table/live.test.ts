import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { DATABASE_FILE } from '../store/database.ts';
import { commitOf } from '../store/records.ts';

const NOT_SAVED = { ok: false, refusal: { code: 'notSaved' } };
const BID = { type: 'bid', amount: 5 };
const site = new TestSite({ LOG_LEVEL: 'silent' });
const { store } = (await site.start()).running;
afterEach(() => vi.restoreAllMocks());
afterAll(() => site.close());

const run = (statement) => sql.raw(statement).execute(store.db);
/** The next commit reaches the disk, and is then reported as failed. */
function loseReceipt() {
  const commit = store.commit.bind(store);
  vi.spyOn(store, 'commit').mockImplementationOnce((commits) =>
    commit(commits).then(() => Promise.reject(new Error('Timed out'))),
  );
}

test('nothing of a move or a chat line is shown to anybody until it is stored', async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  const before = bo.snapshot.table;
  const release = [];
  for (const method of ['commit', 'addChat']) {
    const real = store[method].bind(store);
    vi.spyOn(store, method).mockImplementationOnce((...args) =>
      new Promise((resolve) => release.push(resolve)).then(() => real(...args)),
    );
  }
  const heard = [];
  for (const type of ['moved', 'chat']) for (const who of [ada, bo]) who.on(type, () => heard.push(type));
  const answers = [ada.play(BID), ada.send({ type: 'chat', text: 'Hello' })];
  for (const answer of answers) answer.then(() => heard.push('answer'));
  await eventually(() => expect(release).toHaveLength(2));

  const newcomer = await site.connectAuction(ada.code);
  // An answer follows whatever was sent down the same socket before it.
  await Promise.all([ada, bo].map((who) => who.send({ type: 'ping' })));
  expect(heard).toEqual([]);
  for (const who of [ada, bo, newcomer]) expect(who.snapshot.table).toEqual(before);
  expect((await site.running.rooms.wake(ada.code)).live.table.move).toBe(before.move);

  for (const go of release) go();
  expect(await Promise.all(answers)).toMatchObject([{ ok: true }, { ok: true }]);
  await bo.until(({ table }) => table.game.sealed.s1);
});

test('a refused command changes nothing, in the room or in the store', async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  const { live } = await site.running.rooms.wake(ada.code);
  const before = [structuredClone(live.table), await store.load(ada.code), bo.snapshot.table];
  const refusals = [
    await bo.play({ type: 'bid', amount: 0 }),
    await bo.send({ type: 'play', decision: 3, command: BID }),
    await bo.send({ type: 'pause', on: true }),
    await bo.send({ type: 'hostAway' }),
  ];
  expect(refusals.map(({ refusal }) => refusal.code)).toEqual(['outOfRange', 'stale', 'hostOnly', 'badRequest']);
  expect([live.table, await store.load(ada.code), bo.snapshot.table]).toEqual(before);
});

test('a full database refuses moves, chat and new games, and the game is finished once there is room', async () => {
  const [ada] = await site.game(['Ada']);
  await run('PRAGMA max_page_count = 1');
  await expect(playOn(ada)).rejects.toThrow('notSaved');
  expect(await ada.send({ type: 'chat', text: '👩‍👩‍👧‍👦'.repeat(500) })).toEqual(NOT_SAVED);
  await eventually(async () =>
    expect(await site.call('games', { token: ada.token })).toMatchObject({
      status: 503,
      body: { error: { code: 'unavailable' } },
    }),
  );
  expect((await store.load(ada.code)).table.move).toBe(ada.snapshot.table.move);

  await run('PRAGMA max_page_count = 1000000');
  await playOn(ada);
  expect((await store.load(ada.code)).table.phase).toBe('over');
});

test.each([
  ['takes no writes', 'PRAGMA query_only = 1', 'PRAGMA query_only = 0'],
  ['fails reads too', 'ALTER TABLE moves RENAME TO gone', 'ALTER TABLE gone RENAME TO moves'],
])('a database that %s refuses a move, and takes the same move once it is back', async (_, fail, mend) => {
  const [ada] = await site.auction(['Ada', 'Bo']);
  const { move } = ada.snapshot.table;
  await run(fail);
  const refused = [await ada.play(BID), await ada.play(BID)];
  await run(mend);
  expect(refused).toEqual([NOT_SAVED, NOT_SAVED]);
  expect(await ada.play(BID)).toEqual({ ok: true, move: move + 1 });
});

test('a move is refused while another program holds the database, and taken afterwards', async () => {
  const [ada] = await site.auction(['Ada', 'Bo']);
  const other = new Libsql(join(site.dataDir, DATABASE_FILE));
  other.exec('BEGIN IMMEDIATE');
  const refused = await ada.play(BID);
  other.exec('ROLLBACK');
  expect(refused).toEqual(NOT_SAVED);
  expect(await ada.play(BID)).toMatchObject({ ok: true });
});

test('a commit that was stored but reported as failed is acknowledged, once', async () => {
  const [ada] = await site.lobby(['Ada']);
  loseReceipt();
  expect(await ada.send({ type: 'addBot' })).toEqual({ ok: true, move: 2 });
  expect(await ada.send({ type: 'addBot' })).toEqual({ ok: true, move: 3 });
  expect((await store.load(ada.code)).table.seating).toHaveLength(3);
});

test('a commit in doubt holds the game, and is shown unasked once the database says it was stored', async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo', 'Cy']);
  loseReceipt();
  const asking = vi.spyOn(store, 'requestOf').mockRejectedValue(new Error('Down'));
  expect([await ada.play(BID), await bo.play(BID)]).toEqual([NOT_SAVED, NOT_SAVED]);
  asking.mockRestore();
  await bo.until(({ table }) => table.game.sealed.s1);
  expect(await bo.play(BID)).toMatchObject({ ok: true });
});

test("a room that finds another writer closes, and its players carry on from that writer's move", async () => {
  const [ada] = await site.lobby(['Ada']);
  const room = await site.running.rooms.wake(ada.code);
  const { table, game } = room.live;
  const theirs = { table: { ...table, move: 2, muted: ['somebody'] }, notices: [], events: [], rolls: [] };
  await store.commit([commitOf(table, theirs, { act: null, request: 'theirs', at: Date.now() }, game.ruleset)]);

  expect(await ada.send({ type: 'addBot' })).toEqual({ ok: true, move: 3 });
  expect(ada.snapshot.table).toMatchObject({ muted: ['somebody'], seating: ['s1', 's2'] });
  expect((await site.running.rooms.wake(ada.code)).roomId).not.toBe(room.roomId);
});

test('a game whose move cannot be stored does not fail the games that share its commit', async () => {
  const [[ada], [bo]] = [await site.lobby(['Ada']), await site.lobby(['Bo'])];
  await run(
    `CREATE TRIGGER one BEFORE UPDATE ON games WHEN new.code = '${ada.code}' BEGIN SELECT RAISE(FAIL, 'No'); END`,
  );
  const lives = await Promise.all([ada, bo].map(async ({ code }) => (await site.running.rooms.wake(code)).live));
  const answers = lives.map((live) => live.submit({ by: live.table.host, command: { type: 'addBot' } }));
  expect(await Promise.all(answers)).toEqual([NOT_SAVED, { ok: true, move: 2 }]);
  expect(await store.requestOf(ada.code, 2)).toBeNull();
});

test('a rule that throws refuses its move, and the game goes on', async () => {
  const [ada] = await site.auction(['Ada']);
  const { live } = await site.running.rooms.wake(ada.code);
  vi.spyOn(live.game.ruleset, 'apply').mockImplementationOnce(() => JSON.parse(''));
  expect(await ada.play(BID)).toEqual({ ok: false, refusal: { code: 'serverFault' } });
  expect(await ada.play(BID)).toMatchObject({ ok: true });
});

test('a move that is stored but cannot be shown is shown after a rejoin', async () => {
  const [ada] = await site.lobby(['Ada']);
  vi.spyOn(site.running.registry.get('monster-trainer').mirror, 'write').mockImplementationOnce(() => JSON.parse(''));
  expect(await ada.send({ type: 'addBot' })).toEqual({ ok: true, move: 2 });
  expect(ada.snapshot.table.seating).toEqual(['s1', 's2']);
});
