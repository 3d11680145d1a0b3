// One suite for the store, run against both databases.
import { REFEREE } from '@monster-trainer/engine/core';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PgBouncer, Postgres } from '../../testing/cluster/programs.ts';
import { TEST_REGISTRY } from '../../testing/registry.ts';
import { TestTable } from '../../testing/table.ts';
import { Outbox } from '../alerts/outbox.ts';
import { gameSubscriptions, setGameSubscriptions } from '../alerts/subscriptions.ts';
import { Metrics } from '../metrics.ts';
import { readSettings } from '../settings.ts';
import { Formats } from './format.ts';
import { JOURNAL_PAGE } from './journal.ts';
import { OpenStore } from './open.ts';
import { connectPostgres } from './postgres.ts';
import { commitOf, creationOf, RECENT_MOVES, SNAPSHOT_EVERY } from './records.ts';
import { DamagedGame } from './saves.ts';
import { RECENT_CHAT } from './store.ts';

const NOW = 1_800_000_000_000;
const ODD_TEXT = 'Zoë 龍 🐉 \0 \ud800 \'; -- "\\';
const HOOK = { channel: 'webhook', url: 'https://hooks.example/1' };

let postgres: Postgres;
let bouncers: PgBouncer[];
beforeAll(async () => {
  postgres = await Postgres.open();
  bouncers = [await PgBouncer.open(postgres, 'session'), await PgBouncer.open(postgres, 'transaction')];
});
afterAll(() => Promise.all([postgres, ...bouncers].map((program) => program.close())));

describe.each([
  ['SQLite', async () => ({ DATA_DIR: `${postgres.folder}/sqlite` })],
  ['PostgreSQL', async () => ({ DATABASE_URL: await postgres.database() })],
  ['PgBouncer, pooling sessions', async () => ({ DATABASE_URL: bouncers[0].pooled(await postgres.database()) })],
  ['PgBouncer, pooling transactions', async () => ({ DATABASE_URL: bouncers[1].pooled(await postgres.database()) })],
])('in %s', (_, where) => {
  let store: OpenStore;
  let open: () => Promise<OpenStore>;
  beforeAll(async () => {
    const settings = readSettings(await where());
    open = () => OpenStore.of(settings, pino({ level: 'silent' }), new Metrics(), new Formats(TEST_REGISTRY));
    store = await open();
  });
  afterAll(() => store.close());

  /** A stored lobby. `next` makes its next commit, and leaves the storing to the test. */
  async function lobby({ at = NOW, summary = {}, held = true } = {}) {
    const t = new TestTable(['Ada']);
    let table = { ...t.table, move: 0 };
    const creation = creationOf(table, at, t.game.ruleset);
    await store.commit([{ ...creation, summary: { ...creation.summary, ...summary } }]);
    if (held) await store.locks?.take(table.code);
    const next = (changes = {}, events = []) => {
      const before = table;
      table = { ...table, ...changes, move: table.move + 1 };
      const origin = { act: null, request: `request ${table.move}`, at };
      return commitOf(before, { table, notices: [], events, rolls: [] }, origin, t.game.ruleset);
    };
    return { code: table.code, creation, next, table: () => table };
  }

  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const damage = (table, code, values) =>
    store.db.transaction().execute((db) => db.updateTable(table).set(values).where('code', '=', code).execute());

  test('a game comes back as it was stored, across snapshots and a restart', async () => {
    const game = await lobby();
    const commits = times(SNAPSHOT_EVERY + 7, (n) => game.next({ muted: [ODD_TEXT, `${n}`] }));
    const storedBytes = (await store.load(game.code)).storedBytes + (await store.commit(commits));
    await store.close();
    store = await open();
    const recent = commits.slice(-RECENT_MOVES).map(({ move }) => move);
    expect(await store.load(game.code)).toEqual({ table: game.table(), recent, chat: [], rebuilt: false, storedBytes });
    const tables = [];
    for await (const { table } of store.history(game.code)) tables.push(table);
    expect(tables).toEqual([game.creation, ...commits].map(({ table }) => table));
    expect(await store.load('CCCCCC')).toBe(null);
  });

  test('a move is found by its request, and a request by its move', async () => {
    const { code, next } = await lobby();
    await store.commit([next()]);
    expect([await store.requestOf(code, 1), await store.requestOf(code, 2)]).toEqual(['request 1', null]);
    expect([await store.moveMadeBy(code, 'request 1'), await store.moveMadeBy(code, 'request 2')]).toEqual([1, null]);
  });

  test('every request is found however long ago it was, on both sides of a snapshot', async () => {
    const { code, next } = await lobby();
    const numbers = times(2 * SNAPSHOT_EVERY + 99, (n) => n + 1);
    await store.commit(numbers.map(() => next()));
    expect(await Promise.all(numbers.map((number) => store.moveMadeBy(code, `request ${number}`)))).toEqual(numbers);
    expect(await store.moveMadeBy((await lobby()).code, 'request 1')).toBe(null);
  });

  const count = async (table, code) =>
    (await store.db.selectFrom(table).select('code').where('code', '=', code).execute()).length;

  async function packed(moves) {
    const game = await lobby();
    const commits = times(moves, (n) => game.next({ muted: [ODD_TEXT, `${n}`] }));
    await store.commit(commits);
    await store.packer.idle();
    return { ...game, commits };
  }

  test('the moves before a snapshot are packed into blocks, and read back as they were', async () => {
    const { code, creation, commits, table } = await packed(3 * SNAPSHOT_EVERY + 7);
    expect([await count('blocks', code), await count('moves', code)]).toEqual([3, 8]);
    const moves = [];
    for await (const { move } of store.history(code)) moves.push(move);
    expect(moves).toEqual([creation, ...commits].map(({ move }) => move));
    expect(await store.load(code)).toMatchObject({ table: table(), recent: moves.slice(-RECENT_MOVES) });
    expect([await store.requestOf(code, 150), await store.moveMadeBy(code, 'request 150')]).toEqual([
      'request 150',
      150,
    ]);
    await damage('snapshots', code, { snapshot: '{}' });
    expect(await store.load(code)).toMatchObject({ table: table(), rebuilt: true });
  });

  test('a game that is read while it is being packed has every move once', async () => {
    const { code, next } = await lobby();
    await store.commit(times(6 * SNAPSHOT_EVERY, () => next()));
    const numbers = [];
    for await (const { move } of store.history(code)) numbers.push(move.number);
    expect(numbers).toEqual(times(6 * SNAPSHOT_EVERY + 1, (n) => n));
  });

  test.each([50, SNAPSHOT_EVERY])('a writer who is back at move %i, which is packed, is refused', async (number) => {
    const { code, commits, table } = await packed(2 * SNAPSHOT_EVERY);
    await expect(store.commit([commits[number - 1]])).rejects.toThrow();
    expect([(await store.load(code)).table, await count('moves', code)]).toEqual([table(), 1]);
  });

  test('a damaged block spoils the history, and the game still opens', async () => {
    const { code, table } = await packed(SNAPSHOT_EVERY + 7);
    await damage('blocks', code, { packed: Buffer.from('not a block') });
    expect((await store.load(code)).table).toEqual(table());
    await expect(store.history(code).next()).rejects.toThrow(DamagedGame);
  });

  test('a move that was damaged before it was packed is still found out', async () => {
    const { code, next } = await lobby();
    await store.commit([next({ lapses: 41 })]);
    await damage('moves', code, { body: sql`replace(body, '"value":41', '"value":47')` });
    await store.commit(times(SNAPSHOT_EVERY, () => next()));
    await store.packer.idle();
    expect(await count('blocks', code)).toBe(1);
    await expect(store.history(code).next()).rejects.toThrow('Move 1 has changed since it was stored');
  });

  test('a crowd of games moves in one commit, each to its own place', async () => {
    const games = await Promise.all(times(70, () => lobby()));
    await store.commit(games.flatMap((game, at) => times(1 + (at % 3), () => game.next({ muted: [`${at}`] }))));
    for (const game of games) expect((await store.load(game.code)).table).toEqual(game.table());
  });

  test('a move number is taken once, and a refused commit spoils none that it was grouped with', async () => {
    const [one, other] = [await lobby(), await lobby()];
    const first = one.next();
    await store.commit([first]);
    const results = await Promise.allSettled([
      store.commit([one.next(), first]),
      store.commit([one.creation]),
      store.commit([other.next()]),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
    expect([(await store.load(one.code)).table.move, (await store.load(other.code)).table.move]).toEqual([1, 1]);
  });

  test('a damaged snapshot is rebuilt and repaired, and damaged moves are refused', async () => {
    const game = await lobby();
    await store.commit([game.next(), game.next()]);
    await damage('snapshots', game.code, { snapshot: '{}' });
    expect(await store.load(game.code)).toMatchObject({ table: game.table(), rebuilt: true });
    expect(await store.load(game.code)).toMatchObject({ table: game.table(), rebuilt: false });
    await store.commit([game.next()]);
    await damage('moves', game.code, { body: '{' });
    await expect(store.load(game.code)).rejects.toThrow(DamagedGame);
  });

  test("a changed digit in a move is named, and one in the game's own row takes no move back", async () => {
    const game = await lobby();
    await store.commit([game.next({ lapses: 41 }), game.next()]);
    await damage('games', game.code, { move: 1 });
    expect((await store.load(game.code)).table).toEqual(game.table());
    await damage('moves', game.code, { body: sql`replace(body, '"value":41', '"value":47')` });
    await expect(store.load(game.code)).rejects.toThrow('Move 1 has changed since it was stored');
  });

  test("a changed digit in a journal entry's audience does not show it to another seat", async () => {
    const { code, next } = await lobby();
    await store.commit([next({}, [{ to: ['s1'], chapter: 1, event: { type: 'closed' } }])]);
    expect((await store.journal(code, 's1', {})).entries).toHaveLength(1);
    await damage('journal', code, { audience: ' s2 ' });
    expect((await store.journal(code, 's2', {})).entries).toEqual([]);
  });

  test('a commit tells how many bytes it added, and a game how many it has in all', async () => {
    const { code, next } = await lobby();
    const { storedBytes } = await store.load(code);
    const bytes = await store.commit([next({}, [{ to: 'all', chapter: 1, event: { type: '龍'.repeat(1000) } }])]);
    expect(Math.floor(bytes / 1000)).toBe(6);
    expect((await store.load(code)).storedBytes).toBe(storedBytes + bytes);
  });

  test('chat keeps its order and its text, says a line once, and drops old lines', async () => {
    const { code } = await lobby();
    const lines = times(RECENT_CHAT + 2, (n) => ({ id: `${n}`, at: NOW + n, text: ODD_TEXT }));
    for (const line of [...lines, lines.at(-1)]) await store.addChat(code, line, 0);
    expect((await store.load(code)).chat).toEqual(lines.slice(2));
    await store.addChat(code, lines.at(-1), lines.at(-2).at);
    expect((await store.load(code)).chat).toEqual(lines.slice(-2));
  });

  test('public games are listed latest first, and those by post for longer', async () => {
    const listed = (age, summary = {}) => lobby({ at: NOW - age, summary: { listed: true, ...summary } });
    const shown = [await listed(1), await listed(2), await listed(50, { unattended: true })];
    await Promise.all([listed(50), listed(500, { unattended: true }), lobby()]);
    expect((await store.listed(NOW - 10, NOW - 100)).map(({ code }) => code)).toEqual(shown.map(({ code }) => code));
    expect(await store.summariesOf([shown[0].code, 'CCCCCC', ODD_TEXT])).toMatchObject([{ updatedAt: NOW - 1 }]);
    expect(await store.summariesOf([])).toEqual([]);
  });

  test('a game is due from its deadline until a move changes that', async () => {
    const game = await lobby({ summary: { deadline: NOW } });
    expect([await store.due(NOW - 1), await store.due(NOW)]).toEqual([[], [game.code]]);
    await store.commit([game.next()]);
    expect(await store.due(NOW)).toEqual([]);
  });

  test('a journal keeps to its reader, its chapters and its page', async () => {
    const { code, next } = await lobby();
    const told = (to, chapter) => ({ to, chapter, event: { type: 'closed' } });
    await store.commit([
      next({}, [told('all', 1), told('all', undefined)]),
      next({}, [told(['s11'], 1)]),
      next({}, [told(['s2', 's1'], 2)]),
      next(
        {},
        times(JOURNAL_PAGE, () => told('all', 3)),
      ),
      next({}, [told('all', 3)]),
    ]);
    const moves = async (viewer, query) => (await store.journal(code, viewer, query)).entries.map(({ move }) => move);
    expect(await Promise.all([null, 's1', REFEREE].map((viewer) => moves(viewer, { to: 2 })))).toEqual([
      [1],
      [1, 3],
      [1, 2, 3],
    ]);
    expect(await store.journal(code, null, { from: 3 })).toMatchObject({
      entries: { length: JOURNAL_PAGE },
      more: true,
    });
    expect(await moves(null, { after: 4, to: Number.MAX_SAFE_INTEGER })).toEqual([5]);
    expect(await moves(null, { after: Number.MAX_SAFE_INTEGER })).toEqual([]);
  });

  test('an alert is queued with its move and once only, and one of those who claim it gets it', async () => {
    const outbox = new Outbox(store.db);
    const subscription = { target: HOOK, kinds: ['turn'] };
    const { code, next } = await lobby();
    await Promise.all(
      times(3, () => store.db.transaction().execute((db) => setGameSubscriptions(db, code, 'Ada', [subscription]))),
    );
    expect(await gameSubscriptions(store.db, code, 'Ada')).toMatchObject([{ subscription }]);
    const alerts = ['Ada', 'Bo'].map((person) => ({ person, kind: 'turn', key: 'turn 1', text: ODD_TEXT, at: NOW }));
    await store.commit([{ ...next(), alerts }]);
    const letters = await outbox.due(NOW);
    expect(letters).toEqual([{ code, channel: 'webhook', tries: 0, alert: alerts[0] }]);
    expect((await Promise.all(times(5, () => outbox.claim(letters[0])))).filter(Boolean)).toHaveLength(1);
    await store.commit([{ ...next(), alerts }]);
    expect(await outbox.due(NOW)).toEqual([]);
    await outbox.putBack({ ...letters[0], tries: 1 }, NOW + 0.5);
    expect([await outbox.due(NOW), await outbox.due(NOW + 1)]).toMatchObject([[], [{ tries: 1 }]]);
  });

  test('a value of the site is made once, however many ask together', async () => {
    const values = await Promise.all(times(5, (n) => new Outbox(store.db).kept('key', () => `${n}`)));
    expect(new Set(values).size).toBe(1);
  });

  test('only the old lobbies that are picked are deleted, and whole', async () => {
    const old = (summary = {}) => lobby({ at: 1000, summary, held: false });
    const [gone, spared, begun] = [await old(), await old(), await old({ phase: 'playing' })];
    expect(await store.deleteLobbies(2000, ({ code }) => code !== spared.code)).toEqual([gone.code]);
    const left = await Promise.all([gone, spared, begun].map(({ code }) => store.requestOf(code, 0)));
    expect(left).toEqual([null, 'create', 'create']);
  });
});

test("a statement has its time limits through a pooler, and leaves none for the pooler's other clients", async () => {
  const url = bouncers[1].pooled(await postgres.database());
  const limits = `SELECT current_setting('statement_timeout') AS statement,
    current_setting('idle_in_transaction_session_timeout') AS idle`;
  const db = connectPostgres(url);
  const ask = async (through) => (await sql.raw(limits).execute(through)).rows;
  const ours = [await ask(db), await db.transaction().execute(ask)].flat();
  await db.destroy();
  const other = new pg.Client(url);
  await other.connect();
  const { rows } = await other.query(limits).finally(() => other.end());
  expect([...ours, ...rows].map(Object.values)).toEqual([
    ['5s', '3s'],
    ['5s', '3s'],
    ['0', '0'],
  ]);
});
