// The server as a program, where a fault that ends the process shows as one.
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, joinTable, newToken } from '@monster-trainer/client';
import { requestFor, trainerRequests } from '@monster-trainer/protocol';
import fc from 'fast-check';
import { afterAll, afterEach, expect, test } from 'vitest';
import { bundleServer, startChild } from '../testing/child.ts';
import { rawVisit } from '../testing/raw-socket.ts';
import { Relay } from '../testing/relay.ts';
import { playOn, SHORT_GAME } from '../testing/site.ts';
import { DATABASE_FILE } from './store/database.ts';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
const SETTINGS = { DATA_DIR, MESSAGES_PER_SECOND: '100000', REQUESTS_PER_MINUTE: '100000', GUESSES_PER_HOUR: '9999' };
const bundle = await bundleServer();
const relay = await Relay.open();
const { url } = relay;
const clients = [];

async function serve() {
  const started = await startChild(bundle, SETTINGS);
  relay.leadTo(started.port);
  return started;
}
let child = await serve();

afterEach(() => clients.splice(0).map((client) => client.leave()));
afterAll(async () => {
  relay.close();
  await child.kill('SIGKILL');
  bundle.remove();
  rmSync(DATA_DIR, { recursive: true });
});

async function host(options = SHORT_GAME) {
  const token = newToken();
  const client = joinTable(url, (await createGame(url, { token, options })).code, { token });
  clients.push(client);
  await client.sit('Ada');
  return Object.assign(client, { token });
}

/** Runs `property` while another game makes a move in every few runs, and then finishes that game. */
async function fuzz(arbitrary, numRuns, property) {
  const bystander = await host();
  await bystander.send({ type: 'start' });
  const upsets = [];
  bystander.on('status', (status) => upsets.push(status));
  let runs = 0;
  const run = async (value) => void (await Promise.all([property(value), playOn(bystander, runs++ % 20 ? 0 : 1)]));
  await fc.assert(fc.asyncProperty(arbitrary, run), { seed: 1, numRuns, endOnFailure: true });
  await playOn(bystander);
  expect(upsets).toEqual([]);
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'constructor', '\ud800', -1, 1e308),
);
const mostly = (...values) =>
  fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...values) }, { weight: 1, arbitrary: junk });
const typesOf = ({ options }) => options.flatMap(({ shape }) => shape.type.options ?? shape.type.value);
const seat = mostly('s1', 's2', 's3', 's0');
const id = mostly('s1', 'm1', 'constructor', null);

test('any request is answered, and none is a fault of the server', async () => {
  const requests = fc.record({
    type: mostly(
      ...typesOf(requestFor(trainerRequests)).filter((type) => type !== 'start' && type !== 'resign'),
      'play',
      'play',
    ),
    command: fc.record({
      type: mostly(...typesOf(trainerRequests.command)),
      monster: id,
      find: id,
      target: seat,
      to: mostly(0, 7),
      marks: mostly(1),
      name: junk,
    }),
    decision: mostly(0, 1, 2, 3),
    seat,
    to: mostly(null),
    on: mostly(true, false, false),
    name: mostly('Bo', 'Cy'),
    text: junk,
    counter: mostly('sun'),
    salt: mostly('0'.repeat(32)),
    person: mostly('0'.repeat(32)),
    ticket: mostly('0'.repeat(64)),
    ticketHash: mostly('0'.repeat(64)),
    options: mostly(SHORT_GAME),
    settings: mostly({ lateJoin: true }, { turnSeconds: 5 }, { botSpeed: 'instant' }),
  });
  const [lobby, game] = [await host(), await host()];
  await game.send({ type: 'start' });
  await playOn(game, 1);
  const sockets = await Promise.all(
    [lobby, game].flatMap(({ code, token }) => [token, newToken()].map((as) => rawVisit(url, code, as))),
  );
  const codes = new Set();
  let sent = 0;
  await fuzz(fc.oneof({ weight: 9, arbitrary: requests }, { weight: 1, arbitrary: junk }), 500, async (sample) => {
    for (const answer of await Promise.all(sockets.map((socket) => socket.ask(`n${sent++}`, sample)))) {
      expect(answer).toHaveProperty('ok');
      codes.add(answer.refusal?.code ?? 'ok');
    }
  });
  expect([...codes]).not.toContain('serverFault');
  expect([...codes]).toEqual(expect.arrayContaining(['ok', 'badRequest', 'hostOnly', 'notSeated', 'stale']));
});

test('any raw frame at most closes its own socket', async () => {
  const { code } = await host();
  const type = [0xa7, ...Buffer.from('request')];
  const heads = fc.constantFrom([], [10], [12], [13], [17], [13, ...type], [17, ...type]);
  const hugeLists = Buffer.concat(Array(6000).fill(Buffer.of(0xdd, 0, 0x40, 0, 0)));
  const deepLists = Buffer.from(`{"id":"a","request":${'['.repeat(16_000)}${']'.repeat(16_000)}}`);
  const tails = fc.oneof(fc.uint8Array({ maxLength: 40 }), fc.constantFrom(hugeLists, deepLists));
  await fuzz(fc.tuple(heads, tails), 120, async ([head, tail]) => {
    const raw = await rawVisit(url, code, newToken());
    raw.room.connection.send(Buffer.concat([Buffer.from(head), tail]));
    expect([true, 1008, 4000]).toContain(
      await raw.ask('after', { type: 'ping' }).then((answer) => answer.ok ?? answer),
    );
    raw.room.connection.close();
  });
});

test('any request to any route is answered, and none is a fault of the server', async () => {
  const { code } = await host();
  const segment = fc.oneof(
    fc.constantFrom(code, '%', '%00', '..', '%2e%2e%2f', 'constructor', 'matchmake'),
    fc.webSegment(),
  );
  const routes = ['api/games', 'api/my-games', 'api/site', 'api/games/*/join', 'api/games/*/replay', 'assets/*', '*/*'];
  const fields = { token: mostly(newToken()), name: junk, options: junk, settings: junk, games: junk, ruleset: junk };
  const samples = fc.record({
    method: fc.constantFrom('GET', 'POST', 'POST', 'PUT', 'DELETE', 'OPTIONS'),
    path: fc
      .tuple(fc.constantFrom(...routes), segment)
      .map(([route, part]) => `/${route.replaceAll('*', () => part || 'x')}`),
    body: fc.oneof(fc.record(fields, { requiredKeys: ['token'] }).map(JSON.stringify), fc.json(), fc.uint8Array()),
    headers: fc.constantFrom(
      {},
      {},
      { 'content-type': 'text/plain' },
      { 'content-type': 'application/json; charset=x' },
      { 'content-encoding': 'gzip' },
      { 'x-forwarded-for': '::%, [' },
      { connection: 'upgrade', upgrade: 'websocket' },
    ),
  });
  const statuses = new Set();
  await fuzz(samples, 300, ({ body, headers, ...options }) => {
    const all = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body), ...headers };
    return new Promise((resolve, reject) => {
      const answered = (response) => resolve(statuses.add(response.resume().statusCode));
      request(url, { ...options, headers: all, agent: false }, answered)
        .on('error', reject)
        .end(body);
    });
  });
  expect([...statuses].filter((status) => status >= 500)).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
});

test.each(['SIGTERM', 'SIGINT'])(
  '%s drains: the server exits cleanly, and requests under way act once',
  async (signal) => {
    const ada = await host();
    const answers = Array.from({ length: 200 }, () => ada.send({ type: 'readmit' }));
    await answers[0];
    relay.leadTo(null);
    expect(await child.kill(signal)).toBe(0);
    const log = join(DATA_DIR, `${DATABASE_FILE}-wal`);
    expect(existsSync(log) ? statSync(log).size : 0).toBe(0);
    child = await serve();
    expect(await Promise.all(answers)).toEqual(answers.map((_, n) => ({ ok: true, move: n + 2 })));
  },
);

test('a bad setting ends the program with its reason and no stack trace', async () => {
  await expect(startChild(bundle, { DATA_DIR, PORT: 'eighty' })).rejects.toThrow(
    /^The server ended \(1\): PORT=eighty: .*$/,
  );
});
