import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newToken } from '@monster-trainer/client';
import { DEVICE_LINK_MINUTES } from '@monster-trainer/protocol';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { TestSite } from '../../testing/site.ts';
import { backUp, restore } from '../store/backups.ts';
import { COOKIE_DAYS } from './cookie.ts';
import { MOST_DEVICES } from './profiles.ts';
import { PROFILES_PER_HOUR, WRONG_PHRASES_PER_HOUR } from './routes.ts';
import { EMPTY_PROFILE_DAYS, sweepProfiles } from './sweep.ts';

const DAY_MS = 24 * 3600 * 1000;
const WRONG = 'apple act zoo abandon kitten coffee';

const site = await new TestSite({ TRUST_PROXY: 'loopback' }).start();
const stopKeeping = keepCookies();
const connections = [];
afterEach(() => {
  vi.restoreAllMocks();
  for (const connection of connections.splice(0)) connection.leave();
});
afterAll(async () => {
  stopKeeping();
  await site.close();
});

let addresses = 0;
const stranger = (headers = {}) =>
  new CookieBrowser(site.url, { 'x-forwarded-for': `198.51.100.${++addresses}`, ...headers });
async function browser(headers) {
  const made = stranger(headers);
  await made.call('profile', {});
  return made;
}
async function connect(who, code) {
  connections.push(await who.connect(code));
  return connections.at(-1);
}
async function host(who, name = 'Ada') {
  const seat = await connect(who, (await who.call('games', {})).body.code);
  await seat.sit(name);
  return seat;
}
const gamesOf = async (who) => (await who.call('my-games', {})).body.map(({ code }) => code).sort();
const profileOf = async (who) => (await who.call('profile')).body;
const phraseOf = async (who) => (await who.call('profile/phrase', {})).body.phrase;
const linkOf = async (who) => (await who.call('profile/link', {})).body.link;
async function linked(to, who = stranger()) {
  expect(await who.outcome('sign-in', { link: await linkOf(to) })).toBe('ok');
  return who;
}
const ended = (connection) => connection.until(() => false).catch(() => connection.status.why);

test('the cookie is hidden from scripts, names no path, is Secure only over HTTPS, and is renewed on use', async () => {
  const ada = stranger();
  const { setCookie } = await ada.call('profile', {});
  expect(setCookie).toEqual([expect.stringMatching(/^mt-\w{8}=[\w-]{32}; Max-Age=34560000; HttpOnly; SameSite=Lax$/)]);
  expect((await ada.call('profile')).setCookie).toEqual(setCookie);
  expect((await stranger({ 'x-forwarded-proto': 'https' }).call('profile', {})).setCookie[0]).toContain('; Secure');
});

test('a request that a page of another site could send has no profile, and cannot sign in', async () => {
  const ada = await browser();
  const { code } = await host(ada);
  const phrase = await phraseOf(await browser());
  const before = { ...ada.cookies };
  const bare = (path, body) => ada.run(() => site.call(path, body));
  expect((await bare('profile')).body).toBeNull();
  for (const path of ['profile/phrase', 'profile/link', 'games', `games/${code}/join`])
    expect((await bare(path, {})).status).toBe(401);
  for (const path of ['sign-in', 'profile']) expect((await bare(path, { phrase })).status).toBe(400);
  expect(ada.cookies).toEqual(before);
});

test('the cookies of other sites on the host are neither used nor overwritten', async () => {
  const ada = stranger();
  const others = { 'mt-0123abcd': 'of-another-port', session: '%broken' };
  ada.cookies = { ...others };
  expect(await profileOf(ada)).toBeNull();
  await ada.call('profile', {});
  expect(await profileOf(ada)).not.toBeNull();
  await ada.call('profile', undefined, 'DELETE');
  expect(ada.cookies).toEqual(others);
});

test('two tabs that each made a profile at once end with one, which has the games of both', async () => {
  const tabs = [await browser(), await browser()];
  const seats = [await host(tabs[0]), await host(tabs[1])];
  const both = stranger();
  both.cookies = { ...tabs[0].cookies, ...tabs[1].cookies };
  expect(await gamesOf(both)).toEqual(seats.map(({ code }) => code).sort());
  expect((await profileOf(both)).devices).toHaveLength(1);
});

test('a profile is another person at each table, and the same one in a rematch', async () => {
  const ada = await browser();
  const [first, second] = [await host(ada), await host(ada)];
  expect(first.snapshot.person).not.toBe(second.snapshot.person);
  for (const type of ['start', 'resign', 'rematch']) await first.send({ type });
  const { person, table } = (await connect(ada, first.snapshot.table.rematch)).snapshot;
  expect([person, table.host]).toEqual([first.snapshot.person, first.snapshot.person]);
});

test('My games has the seats and offices of a profile, and not the tables that it only watched', async () => {
  const ada = await browser();
  const [other, watched] = [await host(await browser(), 'Bo'), await host(await browser(), 'Cy')];
  await (await connect(ada, other.code)).sit('Ada');
  await connect(ada, watched.code);
  const unseated = (await ada.call('games', {})).body.code;
  expect(await gamesOf(ada)).toEqual([other.code, unseated].sort());
});

test('a phrase brings the seat to another browser, until a new one is made', async () => {
  const ada = await browser();
  const { code, snapshot } = await host(ada);
  const phrase = await phraseOf(ada);
  const phone = stranger();
  expect(await phone.outcome('sign-in', { phrase: phrase.toUpperCase().replaceAll(' ', ', ') })).toBe('ok');
  expect((await connect(phone, code)).snapshot.seat).toBe(snapshot.seat);
  const next = await phraseOf(phone);
  expect(await stranger().outcome('sign-in', { phrase })).toBe('badPhrase');
  expect(await stranger().outcome('sign-in', { phrase: next })).toBe('ok');
});

test('an address may try so many wrong phrases, even all at once, and right or mistyped ones do not count', async () => {
  const phrase = await phraseOf(await browser());
  const guesser = stranger();
  expect(await guesser.outcome('sign-in', { phrase })).toBe('ok');
  expect(await guesser.outcome('sign-in', { phrase: 'apple' })).toBe('badPhrase');
  const guesses = Array.from({ length: WRONG_PHRASES_PER_HOUR + 5 }, () =>
    guesser.outcome('sign-in', { phrase: WRONG }),
  );
  expect((await Promise.all(guesses)).filter((code) => code === 'badPhrase')).toHaveLength(WRONG_PHRASES_PER_HOUR);
  expect(await guesser.outcome('sign-in', { phrase })).toBe('tooManyPhrases');
  expect(await stranger().outcome('sign-in', { phrase })).toBe('ok');
});

test('a device link works once, however many try it together', async () => {
  const link = await linkOf(await browser());
  const outcomes = await Promise.all([1, 2, 3].map(() => stranger().outcome('sign-in', { link })));
  expect(outcomes.sort()).toEqual(['badLink', 'badLink', 'ok']);
});

test('a device link ends with its time, with the next link, and with its device', async () => {
  const ada = await browser();
  const phone = await linked(ada);
  const [replaced, late, orphaned] = [await linkOf(ada), await linkOf(ada), await linkOf(phone)];
  const { id } = (await profileOf(phone)).devices.find(({ current }) => current);
  await ada.call('sign-out', { device: id });
  for (const link of [replaced, orphaned]) expect(await stranger().outcome('sign-in', { link })).toBe('badLink');
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + DEVICE_LINK_MINUTES * 60_000);
  expect(await stranger().outcome('sign-in', { link: late })).toBe('badLink');
});

test('signing in brings a browser’s games along, and gives its old profile’s other devices nothing', async () => {
  const [ada, shared] = [await browser(), await browser()];
  const [hers, its] = [await host(ada), await host(shared, 'Bo')];
  const other = await linked(shared);
  await linked(ada, shared);
  expect(await gamesOf(ada)).toEqual([hers.code, its.code].sort());
  expect((await connect(ada, its.code)).snapshot.seat).toBe(its.snapshot.seat);
  expect(await gamesOf(other)).toEqual([its.code]);
  expect(Object.keys(shared.cookies)).toHaveLength(1);
});

test('games that are left behind stay with their phrase, and their sockets close', async () => {
  const [ada, borrowed] = [await browser(), await browser()];
  const its = await host(borrowed, 'Bo');
  const phrase = await phraseOf(borrowed);
  await borrowed.call('sign-in', { link: await linkOf(ada), merge: false });
  expect(await ended(its)).toBe('signedOut');
  expect(await gamesOf(ada)).toEqual([]);
  await borrowed.call('sign-in', { phrase });
  expect(await gamesOf(borrowed)).toEqual([its.code]);
});

test('a merge keeps two seats at one table, and either can be chosen, but nobody else’s', async () => {
  const [ada, phone] = [await browser(), await browser()];
  const { code, snapshot } = await host(ada);
  await (await connect(phone, code)).sit('Ada 2');
  const bo = await site.connect(code);
  await bo.sit('Bo');
  await linked(ada, phone);
  expect((await profileOf(phone)).doubled).toEqual([code]);
  const { body: places } = await phone.call(`games/${code}/places`, {});
  expect(places).toMatchObject([{ name: 'Ada', host: true, person: snapshot.person }, { name: 'Ada 2' }]);
  expect(await phone.outcome(`games/${code}/place`, { person: bo.snapshot.person })).toBe('badRequest');
  await phone.call(`games/${code}/place`, { person: places[1].person });
  expect((await connect(phone, code)).snapshot.seat).toBe('s2');
});

test('a merge is no way back in for somebody who was removed', async () => {
  const [ada] = await site.lobby(['Ada']);
  const [pest, fresh] = [await browser(), await browser()];
  const { person } = (await connect(pest, ada.code)).snapshot;
  await ada.send({ type: 'kick', person });
  await connect(fresh, ada.code);
  await linked(fresh, pest);
  expect(await pest.outcome(`games/${ada.code}/join`, {})).toBe('barred');
});

test('a browser’s tokens join its profile, go on working, and outrank its having watched', async () => {
  const [{ code, token, snapshot }] = await site.lobby(['Ada']);
  const ada = await browser();
  await connect(ada, code);
  const games = [code, 'CCCCCC'].map((code) => ({ code, token }));
  expect((await ada.call('profile/tokens', { games })).body).toEqual({ taken: [code] });
  expect(await gamesOf(ada)).toEqual([code]);
  expect((await connect(ada, code)).snapshot.person).toBe(snapshot.person);
  expect((await site.connect(code, token)).snapshot.seat).toBe('s1');
});

test('offering tokens is no way round the limit on wrong codes', async () => {
  const guesser = await browser();
  const games = Array.from({ length: 100 }, (_, n) => ({ code: `X${n}`, token: newToken() }));
  const outcomes = [];
  for (let n = 0; n < 3; n++) outcomes.push(await guesser.outcome('profile/tokens', { games }));
  expect(outcomes).toEqual(['ok', 'ok', 'tooManyGuesses']);
});

test('signing a device out closes its sockets, and only its own, and its cookie opens nothing', async () => {
  const ada = await browser();
  const seat = await host(ada);
  const phone = await linked(ada, stranger({ 'user-agent': 'Mozilla/5.0 (Android 14) Firefox/128.0' }));
  const lost = await connect(phone, seat.code);
  const { id } = (await profileOf(ada)).devices.find(({ label }) => label === 'Firefox on Android');
  await (await browser()).call('sign-out', { device: id });
  expect((await lost.send({ type: 'ping' })).ok).toBe(true);
  await ada.call('sign-out', { device: id });
  expect(await ended(lost)).toBe('signedOut');
  expect([await phone.outcome(`games/${seat.code}/join`, {}), await profileOf(phone)]).toEqual(['signedOut', null]);
  expect((await seat.send({ type: 'ping' })).ok).toBe(true);
});

test('past the limit on devices, the one used longest ago is signed out', async () => {
  const first = await browser();
  const second = await linked(first);
  for (let count = 2; count <= MOST_DEVICES; count++) await linked(second);
  expect([await profileOf(first), (await profileOf(second)).devices.length]).toEqual([null, MOST_DEVICES]);
});

test('deleting a profile ends its devices, sockets, phrase and alerts', async () => {
  const { db } = site.running.store;
  const ada = await browser();
  const seat = await host(ada);
  const { code } = seat;
  const [phone, phrase] = [await linked(ada), await phraseOf(ada)];
  const subscribed = [seat.snapshot.person, 'b'.repeat(32)];
  await db
    .insertInto('subscriptions')
    .values(subscribed.map((person) => ({ code, person, channel: 'webhook', body: '{}' })))
    .execute();
  await phone.call('profile', undefined, 'DELETE');
  expect(await ended(seat)).toBe('signedOut');
  expect([await profileOf(ada), await stranger().outcome('sign-in', { phrase })]).toEqual([null, 'badPhrase']);
  const personsIn = (table) => db.selectFrom(table).select('person').where('code', '=', code).execute();
  expect([await personsIn('places'), await personsIn('subscriptions')]).toEqual([[], [{ person: subscribed[1] }]]);
});

test('an address may make so many profiles an hour', async () => {
  const maker = stranger();
  const make = () => {
    maker.cookies = {};
    return maker.outcome('profile', {});
  };
  const outcomes = new Set();
  for (let count = 0; count < PROFILES_PER_HOUR; count++) outcomes.add(await make());
  expect([...outcomes, await make(), await stranger().outcome('profile', {})]).toEqual(['ok', 'tooManyProfiles', 'ok']);
});

test('no cookie, phrase, link or token is stored, and a backup brings profiles back', async () => {
  const [{ code, token }] = await site.lobby(['Ada']);
  const ada = await browser();
  await ada.call('profile/tokens', { games: [{ code, token }] });
  const secrets = [...Object.values(ada.cookies), await phraseOf(ada), await linkOf(ada), token];
  await site.stop();
  const backup = join(site.dataDir, 'backup');
  await backUp(site.dataDir, backup);
  const files = readdirSync(site.dataDir, { withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map(({ name }) => readFileSync(join(site.dataDir, name), 'latin1')).join();
  expect([code, ...secrets].filter((text) => stored.includes(text))).toEqual([code]);
  await site.start();
  await phraseOf(ada);
  await site.stop();
  await restore(site.dataDir, backup);
  await site.start();
  expect([await gamesOf(ada), await stranger().outcome('sign-in', { phrase: secrets[1] })]).toEqual([[code], 'ok']);
});

test('an unused profile is swept once it holds nothing, or once nothing can reach it', async () => {
  const [empty, watcher, seated, phrased, both] = await Promise.all([1, 2, 3, 4, 5].map(() => browser()));
  await connect(watcher, (await host(seated)).code);
  const { code } = await host(both);
  const phrases = [await phraseOf(phrased), await phraseOf(both)];
  const keptAfter = async (days) => {
    await sweepProfiles(site.running.store.db, Date.now() + days * DAY_MS);
    return (await Promise.all([empty, watcher, seated, phrased, both].map(profileOf))).map(Boolean);
  };
  expect(await keptAfter(EMPTY_PROFILE_DAYS - 1)).toEqual([true, true, true, true, true]);
  expect(await keptAfter(EMPTY_PROFILE_DAYS + 1)).toEqual([false, false, true, true, true]);
  expect(await keptAfter(COOKIE_DAYS + 1)).toEqual([false, false, false, false, false]);
  expect(await phrased.outcome('sign-in', { phrase: phrases[0] })).toBe('badPhrase');
  await both.call('sign-in', { phrase: phrases[1] });
  expect(await gamesOf(both)).toEqual([code]);
});

test('a deleted lobby takes its places with it', async () => {
  const { store } = site.running;
  const { code } = (await (await browser()).call('games', {})).body;
  const places = () => store.db.selectFrom('places').select('code').where('code', '=', code).execute();
  expect(await places()).toHaveLength(1);
  await store.deleteLobbies(Date.now() + 1, (lobby) => lobby.code === code);
  expect(await places()).toEqual([]);
});
