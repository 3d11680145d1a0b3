import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { insist, playUntil } from '../../testing/campaign.ts';
import { begin, ClubGoer, concede, quickGame } from '../../testing/club.ts';
import { Cluster } from '../../testing/cluster/cluster.ts';
import { keepCookies } from '../../testing/cookie-browser.ts';
import { TestSite } from '../../testing/site.ts';
import { moveToPostgres } from '../store/move.ts';

let cluster: Cluster;
const stopKeeping = keepCookies();
beforeAll(async () => {
  cluster = await Cluster.open();
});
afterAll(() => {
  stopKeeping();
  return cluster.close();
});

test('a club is one on every process, and processes that read it together count each game once', async () => {
  const ada = await ClubGoer.arrive(cluster.urlOf('game1'), 'Ada');
  const bo = await ClubGoer.arrive(cluster.urlOf('game2'), 'Bo');
  const id = await ada.found([bo]);
  const code = await ada.host(id);
  expect((await bo.club(id)).tables).toMatchObject([{ code }]);
  await concede(await begin(code, [ada, bo]));
  const again = await bo.connect(code);
  await again.send({ type: 'rematch' });
  const { rematch } = (await again.until(({ table }) => table.rematch)).table;
  again.leave();
  await concede(await begin(rematch, [bo, ada]));
  const readings = await Promise.all([ada, bo, ada, bo, ada, bo].map((who) => who.records(id)));
  for (const records of readings) expect(records).toMatchObject([{ games: 2, pairs: [{ ahead: 1, behind: 1 }] }]);

  await bo.ask('sign-in', await ada.ask('profile/link', {}));
  expect(await bo.records(id)).toMatchObject([{ games: 2, standings: [{ wins: 2, rating: null }], pairs: [] }]);
  await ada.call('profile', undefined, 'DELETE');
  expect(await cluster.store.db.selectFrom('clubs').select('id').execute()).toEqual([]);
});

test('a move to PostgreSQL carries clubs, results and keepsakes, and they go on there', async () => {
  const env = { DATABASE_URL: '' };
  const site = await new TestSite(env).start();
  onTestFinished(() => site.close());
  const [ada, bo] = [await ClubGoer.arrive(site.url, 'Ada'), await ClubGoer.arrive(site.url, 'Bo')];
  const id = await ada.found([bo]);
  await quickGame(id, [ada, bo]);
  const read = () =>
    Promise.all([bo.club(id), bo.records(id), bo.past(id, { champions: true }), ada.ask('profile/teams', {})]);
  await bo.club(id);
  const before = await read();
  await site.stop();
  env.DATABASE_URL = await cluster.postgres.database();
  await moveToPostgres(site.dataDir, env.DATABASE_URL);
  await site.start();
  expect(await read()).toEqual(before);

  const [host] = await site.campaign(['Ada']);
  const { code } = host.snapshot.table;
  await playUntil(host, (open) => open.trainers.s1);
  await insist(host, { type: 'order', order: { type: 'endCampaign' } });
  await ada.ask('profile/tokens', { games: [{ code, token: host.token }] });
  await ada.ask(`games/${code}/club`, { club: id });
  expect(await bo.records(id)).toMatchObject([before[1][0], { ruleset: 'ichi-plains', standings: [{ played: 1 }] }]);
  expect([await ada.ask('clubs'), await ada.ask('profile/species')]).toMatchObject([[{ id }], [{ met: 1 }]]);
});
