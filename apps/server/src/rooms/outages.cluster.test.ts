import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Cluster, NAMES } from '../../testing/cluster/cluster.ts';
import { eventually } from '../../testing/eventually.ts';
import { Relay } from '../../testing/relay.ts';
import { playOn } from '../../testing/site.ts';

const READY = { ok: true, database: true, redis: true };

let cluster: Cluster;
beforeAll(async () => {
  cluster = await Cluster.open();
});
afterEach(() => cluster.leave());
afterAll(() => cluster.close());

const bothSay = (readiness) =>
  eventually(async () => expect(await cluster.readiness()).toEqual([readiness, readiness]));
const timesLogged = (msg) => cluster.processes.game1.logged().filter((entry) => entry.msg === msg).length;

test.each([
  ['is killed, and comes back empty', () => cluster.redis.stop(), () => cluster.redis.start()],
  ['stops answering', () => cluster.redis.signal('SIGSTOP'), () => cluster.redis.signal('SIGCONT')],
])('when Redis %s, games go on, and links work through every process afterwards', async (_, fail, mend) => {
  const returns = timesLogged('Redis is back');
  const play = await cluster.playOn('game1');
  const leaver = await cluster.lobbyOn('game2');
  await fail();
  await bothSay({ ok: false, database: true, redis: false });
  leaver.leave();
  const during = await cluster.lobbyOn('game2');
  expect(await cluster.joinOptions(during.code, cluster.urlOf('game1'))).toMatchObject({ status: 503 });
  await play.goesOn();
  await mend();
  await bothSay(READY);
  await (await cluster.connect(during.code, cluster.urlOf('game1'))).sit('Bo');
  await during.until(({ table }) => table.seating.length === 2);
  await cluster.connect(play.codes[0], cluster.urlOf('game2'));
  expect(await play.faults()).toEqual([]);
  await eventually(() => expect(timesLogged('Redis is back')).toBe(returns + 1));
});

test('when PostgreSQL crashes, moves are refused, and the games go on when it is back', async () => {
  const hosts = await Promise.all(NAMES.map((name) => cluster.lobbyOn(name)));
  for (const host of hosts) for (const type of ['addBot', 'start']) await host.send({ type });
  await Promise.all(hosts.map((host) => playOn(host, 3)));
  const pausing = (on) => Promise.all(hosts.map((host) => host.send({ type: 'pause', on })));
  await pausing(true);
  const before = hosts.map(({ snapshot }) => snapshot.table.move);
  await cluster.postgres.stop();
  await bothSay({ ok: false, database: false, redis: true });
  expect(await pausing(false)).toMatchObject(hosts.map(() => ({ refusal: { code: 'notSaved' } })));
  expect(await cluster.joinOptions(hosts[0].code, cluster.urlOf('game2'))).toMatchObject({ status: 503 });
  // Longer than a lease.
  await new Promise((resolve) => setTimeout(resolve, 4000));
  await cluster.postgres.start();
  await bothSay(READY);
  expect(await pausing(false)).toMatchObject(before.map((move) => ({ ok: true, move: move + 1 })));
  await cluster.connect(hosts[0].code, cluster.urlOf('game2'));
  await Promise.all(hosts.map((host) => playOn(host)));
  expect(['PostgreSQL is out of reach', 'PostgreSQL is back'].map(timesLogged)).toEqual([1, 1]);
});

test('connections to PostgreSQL that go silent are replaced', async () => {
  const relay = await Relay.open();
  relay.leadTo(cluster.postgres.port);
  await cluster.processes.game2.kill('SIGTERM');
  const DATABASE_URL = Object.assign(new URL(cluster.databaseUrl), { port: new URL(relay.url).port }).href;
  await cluster.start('game2', { DATABASE_URL });
  const ada = await cluster.lobbyOn('game2');
  for (const line of relay.lines) line.deafen();
  expect(await ada.send({ type: 'addBot' })).toMatchObject({ refusal: { code: 'notSaved' } });
  await eventually(async () => expect(await ada.send({ type: 'addBot' })).toMatchObject({ ok: true }));
  await bothSay(READY);
  expect((await cluster.store.load(ada.code)).table.seating).toHaveLength(2);
  await cluster.processes.game2.kill('SIGTERM');
  relay.close();
  await cluster.start('game2');
});

test('a process stops cleanly while Redis and PostgreSQL are both down', async () => {
  await cluster.lobbyOn('game1');
  await Promise.all([cluster.redis.stop(), cluster.postgres.stop()]);
  expect(await cluster.processes.game1.kill('SIGTERM')).toBe(0);
});
