import { newToken } from '@monster-trainer/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Cluster } from '../../testing/cluster/cluster.ts';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { TestSite } from '../../testing/site.ts';
import { moveToPostgres } from '../store/move.ts';
import { COOKIE_DAYS } from './cookie.ts';
import { sweepProfiles } from './sweep.ts';

let cluster: Cluster;
const stopKeeping = keepCookies();
beforeAll(async () => {
  cluster = await Cluster.open();
});
afterAll(() => {
  stopKeeping();
  return cluster.close();
});

const gamesOf = async (who) => (await who.call('my-games', {})).body.map(({ code }) => code).sort();

async function host(url) {
  const browser = new CookieBrowser(url);
  await browser.call('profile', {});
  return { browser, code: (await browser.call('games', {})).body.code };
}

test('a profile is one on every process, and signing out closes a socket that another process has', async () => {
  const { browser: ada, code } = await host(cluster.urlOf('game1'));
  const { browser: phone, code: own } = await host(cluster.urlOf('game2'));
  await phone.call('sign-in', (await ada.call('profile/link', {})).body);
  expect(await gamesOf(ada)).toEqual([code, own].sort());
  const lost = await phone.connect(code);
  expect(lost.snapshot.person).toBe(lost.snapshot.table.host);
  expect(await cluster.metric('game2', 'sockets')).toBe(1);
  const { id } = (await ada.call('profile')).body.devices.find(({ current }) => !current);
  await ada.call('sign-out', { device: id });
  await expect(lost.until(() => false)).rejects.toThrow('signedOut');
  await ada.call('profile', undefined, 'DELETE');
  expect(await gamesOf(ada)).toEqual([]);
});

test('a move to PostgreSQL carries cookies, phrases and places, and profiles are swept there', async () => {
  const env = { DATABASE_URL: '' };
  const site = await new TestSite(env).start();
  onTestFinished(() => site.close());
  const { browser: ada, code } = await host(site.url);
  const phrase = (await ada.call('profile/phrase', {})).body;
  await site.stop();
  env.DATABASE_URL = await cluster.postgres.database();
  await moveToPostgres(site.dataDir, env.DATABASE_URL);
  await site.start();
  const token = newToken();
  const games = [{ code: (await site.call('games', { token })).body.code, token }];
  await ada.call('profile/tokens', { games });
  const both = [code, games[0].code].sort();
  expect(await gamesOf(ada)).toEqual(both);

  await host(site.url);
  const { db } = site.running.store;
  await sweepProfiles(db, Date.now() + (COOKIE_DAYS + 1) * 24 * 3600 * 1000);
  expect(await db.selectFrom('profiles').select('id').execute()).toHaveLength(1);
  await ada.call('sign-in', phrase);
  expect(await gamesOf(ada)).toEqual(both);
});
