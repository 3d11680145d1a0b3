import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Cluster, NAMES, otherThan } from '../../testing/cluster/cluster.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await Cluster.open();
});
afterEach(() => cluster.leave());
afterAll(() => cluster.close());

const holdersOf = async (codes, url?) =>
  new Set(await Promise.all(codes.map(async (code) => (await cluster.joinOptions(code, url)).holder)));

test("a killed process's games go on in the other within 10 seconds, with nothing lost", async ({ annotate }) => {
  const play = await cluster.playOn('game1');
  expect(await holdersOf(play.codes)).toEqual(new Set(['game1']));
  const killedAt = performance.now();
  await cluster.processes.game1.kill('SIGKILL');
  await play.goesOn();
  const seconds = (performance.now() - killedAt) / 1000;
  await annotate(`Every game had moved on ${seconds.toFixed(1)} s after the kill`);
  const [faults] = await Promise.all([play.faults(), cluster.start('game1')]);
  expect(faults).toEqual([]);
  expect(seconds).toBeLessThan(10);
});

test('a paused process that wakes writes nothing to the games that were taken from it', async () => {
  const play = await cluster.playOn('game2');
  const ada = await cluster.lobbyOn('game2');
  const { move } = ada.snapshot.table;
  cluster.processes.game2.kill('SIGSTOP');
  // It waits in the paused process's socket. Nobody else moves, so its number is still free when the process wakes.
  const answer = ada.send({ type: 'addBot' });
  const [bo] = await Promise.all(
    [ada.code, ...play.codes].map((code) => cluster.connect(code, cluster.urlOf('game1'))),
  );
  cluster.processes.game2.kill('SIGCONT');
  expect(await answer).toMatchObject({ ok: true, move: move + 1 });
  await bo.until(({ table }) => table.move === move + 1);
  expect(await play.faults()).toEqual([]);
  expect(await cluster.metric('game2', 'games_lost_total')).toBe(1 + play.codes.length);
  expect((await cluster.store.load(ada.code)).table.move).toBe(move + 1);
});

test('a rolling restart ends no game', async () => {
  const play = await cluster.playOn('game1');
  for (const name of NAMES) {
    expect(await cluster.processes[name].kill('SIGTERM')).toBe(0);
    await play.goesOn();
    await cluster.start(name);
    expect(await holdersOf(play.codes, cluster.urlOf(name))).toEqual(new Set([otherThan(name)]));
  }
  expect(await play.faults()).toEqual([]);
});
