// A profile's alerts and a club's chat on PostgreSQL: moved there from SQLite, and sent by one of two processes.
import { afterAll, expect, test } from 'vitest';
import { Cluster, NAMES } from '../../../testing/cluster/cluster.ts';
import { CookieBrowser, keepCookies } from '../../../testing/cookie-browser.ts';
import { eventually } from '../../../testing/eventually.ts';
import { MockService } from '../../../testing/mock-service.ts';
import { playOn, SHORT_GAME, TestSite } from '../../../testing/site.ts';
import { moveToPostgres } from '../../store/move.ts';
import { sweepAlerts } from '../retention.ts';

const DISCORD_ID = '111111111111111111';
const service = await new MockService().start();
const env = { ALERT_HOSTS: `none, ${service.origin}` };
const cluster = await Cluster.open(env);
const stopKeeping = keepCookies();
afterAll(async () => {
  stopKeeping();
  await cluster.close();
  service.close();
});

const stopAll = () => Promise.all(NAMES.map((name) => cluster.processes[name].kill('SIGTERM')));

test('what was set on SQLite is used by the cluster, once for each message, and can be erased there', async () => {
  const site = await new TestSite(env).start();
  const ada = new CookieBrowser(site.url);
  await ada.call('profile', {});
  await ada.call('profile/alerts', { add: { channel: 'webhook', url: `${service.origin}/ada` } });
  const { id } = (await ada.call('clubs', { name: 'Tuesdays', me: { name: 'Ada' } })).body;
  await ada.call(`clubs/${id}/group-chat`, {
    webhook: `${service.origin}/club`,
    kinds: ['result'],
    mention: DISCORD_ID,
  });
  await Promise.all([site.stop(), stopAll()]);
  await moveToPostgres(site.dataDir, cluster.databaseUrl);
  await site.close();
  await Promise.all(NAMES.map((name) => cluster.start(name)));
  service.received.length = 0;

  ada.url = cluster.url;
  const { code } = (await ada.call('games', { club: id, options: SHORT_GAME })).body;
  const seat = await ada.connect(code);
  await seat.sit('Ada');
  await seat.send({ type: 'start' });
  await cluster.store.db.updateTable('alerts').set({ due: 0 }).where('due', 'is not', null).execute();
  await eventually(() => expect(service.messages).toEqual([expect.stringContaining('build your Trainer')]));
  await playOn(seat);
  seat.leave();
  const posts = () => service.received.filter(({ path }) => path === '/club').map(({ body }) => JSON.parse(body));
  await eventually(() => expect(posts()).toHaveLength(1));

  await ada.call('profile', undefined, 'DELETE');
  await stopAll();
  expect(posts()).toMatchObject([
    { content: expect.stringContaining('Ada is Champion.'), allowed_mentions: { users: [DISCORD_ID] } },
  ]);
  await sweepAlerts(cluster.store.db, Date.now() + 3_600_000);
  for (const table of ['profile_subscriptions', 'group_chats', 'group_mentions', 'alerts'])
    expect(await cluster.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
});
