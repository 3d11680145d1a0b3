import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { playOn, TestSite } from '../../testing/site.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';

const TOKEN = 'sixteen-or-more-letters';

let site: TestSite | undefined;
const start = async (env = {}) => {
  site = await new TestSite({ LOG_LEVEL: 'silent', ...env }).start();
};
afterEach(async () => {
  await site?.close();
  site = undefined;
});

const get = (path, headers = {}) => fetch(site.url + path, { headers });

test('a process is ready while its database answers, and healthy either way', async () => {
  await start();
  expect(await (await get('readyz')).json()).toEqual({ ok: true, database: true });
  await sql`ALTER TABLE games RENAME TO gone`.execute(site.running.store.db);
  const [ready, healthy] = await Promise.all([get('readyz'), get('healthz')]);
  expect([ready.status, await ready.json(), healthy.status]).toEqual([503, { ok: false, database: false }, 200]);
});

test('the metrics count games, sockets, moves and requests, and name no game', async () => {
  await start({ METRICS_TOKEN: TOKEN });
  const [ada] = await site.game(['Ada', 'Bo']);
  await playOn(ada, 1);
  await Promise.all([`g/${ada.code}`, `api/games/${ada.code}`, 'api/games/CCCCCC', ada.code].map((path) => get(path)));
  const response = await get('metrics', { authorization: `Bearer ${TOKEN}` });
  const text = await response.text();
  expect(response.headers.get('content-type')).toMatch(/^text\/plain;.*version=0\.0\.4/);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'monster_trainer_up{service="database"} 1',
      'monster_trainer_games_awake 1',
      'monster_trainer_sockets 2',
      `monster_trainer_moves_total ${ada.snapshot.table.move + 1}`,
      `monster_trainer_commit_seconds_count ${ada.snapshot.table.move + 1}`,
      'monster_trainer_http_request_seconds_count{method="POST",route="/api/games/:code/join",status="200"} 2',
      'monster_trainer_http_request_seconds_count{method="GET",route="/api/games/:code",status="404"} 1',
      expect.stringMatching(/^process_cpu_seconds_total \d/),
    ]),
  );
  expect(text).not.toContain(ada.code);
});

test('without a token, the metrics are given to nobody, since a raw tunnel’s visitors come from loopback', async () => {
  await start();
  for (const headers of [{}, { authorization: 'Bearer ' }]) expect((await get('metrics', headers)).status).toBe(404);
});

test('with a token, the metrics are given to whoever has it, and to nobody else', async () => {
  await start({ METRICS_TOKEN: TOKEN });
  const asked = [{}, { authorization: 'Bearer wrong' }, { authorization: `bearer ${TOKEN}`, 'x-forwarded-for': '::2' }];
  const answers = await Promise.all(asked.map((headers) => get('metrics', headers)));
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 200]);
});

test('a server that is stopping finishes the requests that it has begun', async () => {
  await start();
  const { store } = site.running;
  const listed = store.listed.bind(store);
  let stopped: Promise<void>;
  const closed = vi.spyOn(site.running.rooms, 'close');
  store.listed = async (...since) => {
    stopped = site.stop();
    await closed.mock.results[0].value;
    await new Promise((resolve) => setImmediate(resolve));
    return listed(...since);
  };
  expect(await site.call('games')).toEqual({ status: 200, body: [] });
  await stopped;
});

test('Redis without PostgreSQL is refused at the start', async () => {
  await expect(startServer(readSettings({ REDIS_URL: 'redis://127.0.0.1:1' }))).rejects.toThrow('set DATABASE_URL too');
});
