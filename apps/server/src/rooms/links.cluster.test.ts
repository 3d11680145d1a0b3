import { readFileSync } from 'node:fs';
import { createGame, fetchReplay, loadPack, lookUpGame, newToken } from '@monster-trainer/client';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { openReplay, trainerRoom } from '@monster-trainer/protocol';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { startChild } from '../../testing/child.ts';
import { Cluster, NAMES } from '../../testing/cluster/cluster.ts';
import { freePort } from '../../testing/cluster/programs.ts';
import { eventually } from '../../testing/eventually.ts';
import { playOn } from '../../testing/site.ts';

const PACK = readFileSync(new URL('../../../../docs/examples/pack.yaml', import.meta.url));

let cluster: Cluster;
beforeAll(async () => {
  cluster = await Cluster.open({ LOG_LEVEL: 'debug' });
});
afterEach(() => cluster.leave());
afterAll(() => cluster.close());

const start = (env) =>
  startChild({ file: inject('server') }, { DATABASE_URL: cluster.databaseUrl, REDIS_URL: cluster.redis.url, ...env });

test('a game is played to its end through either process, the proxy, and the proxy under a path', async () => {
  const ada = await cluster.lobbyOn('game1');
  const ways = [cluster.urlOf('game2'), cluster.url, `${cluster.url}play/`];
  const others = await Promise.all(ways.map((url) => cluster.connect(ada.code, url)));
  for (const [index, other] of others.entries()) await other.sit(`Friend ${index}`);
  await ada.send({ type: 'start' });
  expect(await Promise.all(NAMES.map((name) => cluster.metric(name, 'sockets')))).toEqual([4, 0]);
  const players = [ada, ...others];
  await Promise.all(players.map((player) => playOn(player, 1)));
  await ada.send({ type: 'order', order: { type: 'callLastRound' } });
  await Promise.all(players.map((player) => playOn(player)));
  for (const url of [cluster.urlOf('game1'), ...ways]) {
    expect(await lookUpGame(url, ada.code)).toMatchObject({ phase: 'over' });
    expect(openReplay(await fetchReplay(url, ada.code), trainerRoom)).toHaveLength(ada.snapshot.table.move + 1);
  }
});

test('two processes that wake a game in the same instant make one room', async () => {
  for (let round = 0; round < 20; round++) {
    const { code } = await createGame(cluster.url, { token: newToken() });
    const [first, second] = await Promise.all(NAMES.map((name) => cluster.joinOptions(code, cluster.urlOf(name))));
    expect(first.status).toBe(200);
    expect(second).toEqual(first);
  }
});

test('a game that has gone to sleep wakes on whichever process is asked', async () => {
  const ada = await cluster.lobbyOn('game1');
  ada.leave();
  const held = cluster.store.db.selectFrom('holds').select('code').where('code', '=', ada.code);
  await eventually(async () => expect(await held.execute()).toEqual([]));
  expect(await cluster.joinOptions(ada.code, cluster.urlOf('game2'))).toMatchObject({ holder: 'game2' });
});

test('a refusal comes back from the holder as it was made', async () => {
  const ada = await cluster.lobbyOn('game1');
  await ada.send({ type: 'setSettings', settings: { locked: true } });
  await expect(cluster.connect(ada.code, cluster.urlOf('game2'))).rejects.toThrow('locked');
  await expect(cluster.connect('CCCCCC', cluster.urlOf('game2'))).rejects.toThrow('noSuchGame');
});

test('a pack sent to one process is loaded into a lobby on the other', async () => {
  const token = newToken();
  const { code } = await createGame(cluster.url, { token, ruleset: 'ichi-plains' });
  const host = joinCampaign(cluster.urlOf('game1'), code, { token });
  await host.until();
  expect(await loadPack(cluster.urlOf('game2'), code, token, PACK)).toEqual([]);
  expect((await host.until(({ table }) => table.pack)).table.move).toBe(1);
  host.leave();
});

test('a process that the proxy has never heard of is reached through the others', async () => {
  const third = await start({});
  const { code } = await createGame(cluster.url, { token: newToken() });
  const there = await cluster.connect(code, `http://127.0.0.1:${third.port}/`);
  await (await cluster.connect(code)).sit('Bo');
  await there.until(({ table }) => table.seating.length === 1);
  expect(await third.kill('SIGTERM')).toBe(0);
});

test('the logs are JSON that names its process, and a request is logged without its code', async () => {
  const { code } = await createGame(cluster.url, { token: newToken() });
  await lookUpGame(`${cluster.url}p/game2/`, code);
  const entry = { level: 'debug', name: 'game2', time: expect.stringMatching(/Z$/), route: '/api/games/:code' };
  await eventually(() => expect(cluster.processes.game2.logged()).toContainEqual(expect.objectContaining(entry)));
  expect(JSON.stringify(cluster.processes.game2.logged()) + cluster.nginx.logged).not.toContain(code);
  expect(cluster.nginx.logged).toContain(' GET 200 ');
});

test('a process that cannot use Redis or PostgreSQL says which and why, and shows no password', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const envs = [
    { REDIS_URL: `redis://:hunter2@${nowhere}` },
    { REDIS_URL: `redis://:hunter2@127.0.0.1:${cluster.redis.port}` },
    { DATABASE_URL: `postgres://ada:hunter2@${nowhere}/site` },
    { DATABASE_URL: await cluster.postgres.database("ENCODING 'LATIN1' TEMPLATE template0") },
  ];
  const messages = await Promise.all(envs.map((env) => start(env).catch(({ message }) => message)));
  expect(messages).toEqual([
    expect.stringMatching(/\(1\): REDIS_URL: .*ECONNREFUSED.*\)$/),
    expect.stringMatching(/\(1\): REDIS_URL: .*WRONGPASS.*\)$/),
    expect.stringMatching(/\(1\): DATABASE_URL: .*ECONNREFUSED.*\)$/),
    expect.stringMatching(/\(1\): DATABASE_URL: .*need UTF8\)$/),
  ]);
  expect(messages.join()).not.toContain('hunter2');
});
