import { once } from 'node:events';
import { createServer } from 'node:http';
import { createGame, myGames, newToken, publicGames } from '@monster-trainer/client';
import { LIMITS } from '@monster-trainer/protocol';
import { afterAll, expect, test } from 'vitest';
import { TestSite } from '../../testing/site.ts';

const web = () => ({ files: (_request, _response, next) => next(), document: async () => '<head></head>' });
const site = await new TestSite({ PUBLIC_URL: 'https://example.org/play' }, { web }).start();
afterAll(() => site.close());

const refusal = (status, code, message = /./) => ({
  status,
  body: { error: { code, message: expect.stringMatching(message) } },
});

/** A player is shown the message, and a program reads the problem. */
const unreadable = (problem, message = /^The server could not read that\./) => ({
  status: 400,
  body: {
    error: { code: 'badRequest', message: expect.stringMatching(message), problems: [expect.stringMatching(problem)] },
  },
});

test.each(['', 'g/CFH234', 'healthz', 'api/games', 'nowhere'])('/%s has the security headers', async (path) => {
  const headers = Object.fromEntries((await fetch(site.url + path)).headers);
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
  expect(headers['content-security-policy']).toMatch(/default-src 'self'.*frame-ancestors 'self'/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure/);
  expect(Object.keys(headers).filter((name) => /powered-by|access-control/.test(name))).toEqual([]);
});

test('links use PUBLIC_URL, and pages find the site under any prefix', async () => {
  expect((await site.call('site')).body.publicUrl).toBe('https://example.org/play/');
  const page = await (await fetch(`${site.url}g/CFH234/replay`)).text();
  expect(page).toContain('<base href="../../">');
  expect(page).toContain('"https://example.org/play/invite.png"');
});

test('a game is unlisted by default, and is among my games only if I am in it', async () => {
  const [ada] = await site.game(['Ada']);
  const [bo] = await site.lobby(['Bo'], { settings: { listed: true } });
  expect(await publicGames(site.url)).toMatchObject([{ code: bo.code, open: true, players: [{ name: 'Bo' }] }]);
  const asked = [ada, bo].map(({ code }) => ({ code, person: ada.snapshot.person }));
  expect(await myGames(site.url, asked)).toMatchObject([{ code: ada.code, myMove: true }]);
});

test('a code is found as people type it', async () => {
  const [{ code }] = await site.lobby(['Ada']);
  for (const typed of [` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase(), `https://example.org/play/g/${code}`])
    expect((await site.connect(typed)).snapshot.table.code).toBe(code);
});

test.each([
  'Zoë',
  '山田 太郎',
  'مُحَمَّد',
  'می\u200cخواهم',
  'श्रीनिवास',
  '👩🏽‍🚀🇳🇿',
  '<b onclick="x">&amp;',
  "'); DROP--$& \\",
  '__proto__',
])('the name %s shows as typed in the state, the lists, chat, the store and the replay', async (name) => {
  const [player] = await site.lobby([name]);
  const { code } = player;
  await player.send({ type: 'chat', text: name });
  // A spectator cannot have the name of a player at the same table.
  const [elsewhere] = await site.lobby(['Ada']);
  const { snapshot } = await site.connect(elsewhere.code, newToken(), name);
  const { table, chat } = await site.running.store.load(code);
  const [listing] = await myGames(site.url, [{ code, person: table.host }]);
  const replay = (await site.call(`games/${code}/replay`)).body;
  expect([
    player.snapshot.table.seats.s1.name,
    snapshot.presence.people[snapshot.person],
    listing.players[0].name,
    table.seats.s1.name,
    chat[0].name,
    chat[0].text,
    replay.moves[1].notices[0].name,
  ]).toEqual(Array(7).fill(name));
});

test('a bad request is refused with the field at fault', async () => {
  const token = newToken();
  expect(await site.call('games', { token: 'x' })).toEqual(unreadable(/^token/));
  expect(await site.call('games', { token, ruleset: 'chess' })).toEqual(refusal(400, 'badRequest', /monster-trainer/));
  expect(await site.call('games', { token, options: { width: 99 } })).toEqual(unreadable(/^width/));
  const joinOptions = { token, name: 'x'.repeat(LIMITS.name + 1) };
  expect(await site.call('games/CFH234/join', joinOptions)).toEqual(
    unreadable(/^name: at most 24 characters/, /^That is over 24 characters\.$/),
  );
});

test('a body may be as large as its limit, and no larger', async () => {
  const padded = (bytes) =>
    site.call('my-games', { games: [], pad: 'x'.repeat(bytes - '{"games":[],"pad":""}'.length) });
  expect((await padded(LIMITS.bodyBytes)).status).toBe(200);
  expect(await padded(LIMITS.bodyBytes + 1)).toEqual(refusal(413, 'tooLarge', /16384 bytes/));
});

test('as many of my games as the limit may be asked after at once, and no more', async () => {
  const ask = (count) =>
    site.call('my-games', { games: Array(count).fill({ code: 'CFH234', person: 'a'.repeat(32) }) });
  expect((await ask(LIMITS.myGames)).status).toBe(200);
  expect(await ask(LIMITS.myGames + 1)).toEqual(unreadable(/^games.*100/));
});

test('the server listens where it is told, and says so when that port is taken', async () => {
  expect(site.running.rooms.server.transport.server.address()).toMatchObject({ address: '127.0.0.1' });
  await site.stop();
  const second = new TestSite({ PORT: new URL(site.url).port });
  await expect(second.start()).rejects.toThrow(/another program is using it; set PORT/);
  await second.close();
});

test("a proxy's error page reaches the client as unavailable", async () => {
  const proxy = createServer((_request, response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const created = createGame(`http://127.0.0.1:${proxy.address().port}/`, { token: newToken() });
  await expect(created).rejects.toMatchObject({ code: 'unavailable' });
  proxy.close();
});

test.each([
  [{ TRUST_PROXY: 'yes please' }, /^TRUST_PROXY=yes please: expected/],
  [{ DATA_DIR: `${process.execPath}/data` }, /^DATA_DIR=.*cannot be kept there/],
])('a server given %o does not start, and says why', async (env, reason) => {
  await site.stop();
  const other = new TestSite(env);
  await expect(other.start()).rejects.toThrow(reason);
  await other.close();
});
