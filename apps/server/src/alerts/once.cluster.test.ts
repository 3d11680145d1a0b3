import { afterAll, beforeAll, expect, test } from 'vitest';
import { Cluster, NAMES } from '../../testing/cluster/cluster.ts';
import { eventually } from '../../testing/eventually.ts';
import { MockService } from '../../testing/mock-service.ts';
import { TestTable } from '../../testing/table.ts';
import { creationOf } from '../store/records.ts';
import { setGameSubscriptions } from './subscriptions.ts';

const MONTH_MINUTES = 10;

let service: MockService;
let cluster: Cluster;
beforeAll(async () => {
  service = await new MockService().start();
  cluster = await Cluster.open({ ALERT_HOSTS: service.origin });
});
afterAll(async () => {
  await cluster.close();
  service.close();
});

/** Sleeping campaigns whose first month closes in `ms`, each with a player who wants to hear of the next. */
async function campaigns(count, ms) {
  const tables = Array.from({ length: count }, () => {
    const t = new TestTable(['Ada', 'Bo'], {}, 'ichi-plains');
    t.table = { ...t.table, options: { ...t.table.options, deadlineMinutes: MONTH_MINUTES } };
    t.now += ms - MONTH_MINUTES * 60_000;
    return t.start();
  });
  const codes = tables.map(({ table }) => table.code);
  for (const code of codes) {
    const hook = { channel: 'webhook', url: `${service.origin}/${code}` };
    await setGameSubscriptions(cluster.store.db, code, 'Ada', [{ target: hook, kinds: ['month'] }]);
  }
  await cluster.store.commit(
    tables.map(({ table, now, game }) => creationOf({ ...table, move: 0 }, now, game.ruleset)),
  );
  return codes;
}

async function expectOnce(codes) {
  const { db } = cluster.store;
  const told = () => service.received.map(({ path }) => path.slice(1)).filter((code) => codes.includes(code));
  await eventually(() => expect(new Set(told())).toEqual(new Set(codes)));
  expect(await db.selectFrom('alerts').select('key').where('due', '<=', Date.now()).execute()).toEqual([]);
  // A process that stops has finished sending whatever it had taken.
  await Promise.all(NAMES.map((name) => cluster.processes[name].kill('SIGTERM')));
  expect(told().sort()).toEqual(codes.toSorted());
  for (const code of codes) {
    const commands = [];
    for await (const { move } of cluster.store.history(code)) commands.push(move.act?.command.type);
    expect(commands.filter((type) => type === 'deadline')).toHaveLength(1);
    expect((await cluster.store.load(code)).table.state.month).toBe(2);
  }
}

test('a deadline that both processes see closes one month, and sends one alert', async () => {
  await expectOnce(await campaigns(12, 0));
});

test('a deadline whose holder has been killed is met by the other process, once, with nobody connected', async () => {
  await Promise.all(NAMES.map((name) => cluster.start(name)));
  const [code] = await campaigns(1, 3000);
  expect(await cluster.joinOptions(code, cluster.urlOf('game1'))).toMatchObject({ holder: 'game1' });
  await cluster.processes.game1.kill('SIGKILL');
  await expectOnce([code]);
});
