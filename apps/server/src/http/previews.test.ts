// What a page's head tells a chat app of a table, and a browser of the app.
import { afterAll, expect, test, vi } from 'vitest';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { APP_LINK_MS } from '../profiles/profiles.ts';

const web = () => ({ files: (_request, _response, next) => next(), document: async () => '<head></head>' });
const site = await new TestSite({ GUESSES_PER_HOUR: '3' }, { web }).start();
const stopKeeping = keepCookies();
afterAll(() => {
  stopKeeping();
  return site.close();
});

async function preview(code, from = '203.0.113.1') {
  const head = await (await fetch(`${site.url}g/${code}`, { headers: { 'x-forwarded-for': from } })).text();
  return ['title', 'description'].map((name) => new RegExp(`og:${name}" content="([^"]*)">`).exec(head)[1]);
}

test('a table previews with its game, host and free seats, and names stay text', async () => {
  const [ann] = await site.campaignLobby(['Ann', '"><b>$&']);
  expect(await preview(ann.code.toLowerCase())).toEqual([
    'Join Ann’s game of Ichi Plains',
    '14 seats are free. At the table: Ann and &#34;&#62;&#60;b&#62;$&#38;.',
  ]);
});

test('the page of a table with a free seat holds its invitation, and that of a locked one does not', async () => {
  const [ann] = await site.campaignLobby(['Ann', '"><b>$&']);
  const invitation = async () =>
    /name="invitation" content="([^"<>]*)">/.exec(await (await fetch(`${site.url}g/${ann.code}`)).text())?.[1];
  const text = (await invitation()).replace(/&#(\d+);/g, (_, point) => String.fromCodePoint(point));
  expect(JSON.parse(text)).toEqual({
    code: ann.code,
    ruleset: 'ichi-plains',
    phase: 'lobby',
    host: 'Ann',
    players: ['Ann', '"><b>$&'].map((name) => ({ name, counter: expect.any(String), bot: false })),
  });
  await ann.send({ type: 'setSettings', settings: { locked: true } });
  expect(await invitation()).toBeUndefined();
});

test('a game under way can be watched, and a finished one names its Champion', async () => {
  const [ann] = await site.game(['Ann']);
  expect((await preview(ann.code))[0]).toBe('Watch Ann’s game of Monster Trainer');
  await playOn(ann);
  expect((await preview(`${ann.code}/replay`))[0]).toBe('Monster Trainer: Ann is Champion.');
});

test('a locked table previews as a wrong code does, even by a summary from an earlier release', async () => {
  const [[open], [shut]] = [await site.lobby(['Ann']), await site.lobby(['Ann'])];
  await shut.send({ type: 'setSettings', settings: { locked: true } });
  const untold = await preview('CFH234');
  expect(await preview(shut.code)).toEqual(untold);
  for (const { code } of [open, shut]) {
    const [{ free, host, locked, ...old }] = await site.running.store.summariesOf([code]);
    await site.running.store.db
      .updateTable('games')
      .set({ summary: JSON.stringify(old) })
      .where('code', '=', code)
      .execute();
  }
  expect(await preview(shut.code)).toEqual(untold);
  expect((await preview(open.code))[0]).toBe('Join Ann’s game of Monster Trainer');
});

test('previews and the API spend the same guesses, after which a right code looks like a wrong one', async () => {
  const [ann] = await site.lobby(['Ann']);
  const from = '203.0.113.2';
  for (let right = 0; right < 5; right++) expect((await preview(ann.code, from))[0]).toContain('Ann');
  await site.call('games/CFH234', undefined, from);
  const [untold] = await Promise.all([preview('CFH236', from), preview('CFH237', from)]);
  expect(await preview(ann.code, from)).toEqual(untold);
  expect((await site.call(`games/${ann.code}`, undefined, from)).status).toBe(429);
});

const IPHONE = { 'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1' };

/** The manifest that a page names, with its addresses as they would be under a proxy's prefix. */
async function manifestOf(browser, headers = {}) {
  const get = (path) => browser.run(() => fetch(site.url + path, { headers }));
  const [, path] = /rel="manifest" href="([^"]+)"/.exec(await (await get('')).text());
  const { start_url, scope, icons } = await (await get(path)).json();
  const [start, ...rest] = [start_url, scope, icons[0].src].map(
    (url) => new URL(url, `https://a.example/play/${path}`),
  );
  expect([start, ...rest].map(({ pathname }) => pathname)).toEqual(['/play/', '/play/', '/play/icon-192.png']);
  return start.hash.replace('#app=', '');
}

async function signedIn(headers) {
  const browser = new CookieBrowser(site.url, headers);
  await browser.call('profile', {});
  return browser;
}

test('only an Apple browser’s own page is given a link that signs its app in', async () => {
  expect(await manifestOf(await signedIn())).toBe('');
  expect(await manifestOf(new CookieBrowser(site.url, IPHONE))).toBe('');
  expect(await manifestOf(await signedIn(IPHONE), { 'sec-fetch-site': 'cross-site' })).toBe('');
});

test('the app’s link works once, within the hour, and cancels no device link', async () => {
  const safari = await signedIn(IPHONE);
  const signIn = (link) => new CookieBrowser(site.url).outcome('sign-in', { link });
  const device = (await safari.call('profile/link', {})).body.link;
  const link = await manifestOf(safari);
  expect([await signIn(link), await signIn(link), await signIn(device)]).toEqual(['ok', 'badLink', 'ok']);
  expect((await safari.call('profile')).body.devices).toHaveLength(3);
  const late = await manifestOf(safari);
  vi.setSystemTime(Date.now() + APP_LINK_MS + 1);
  expect(await signIn(late)).toBe('badLink');
  vi.useRealTimers();
});
