import { createGame, myGames, newToken } from '@monster-trainer/client';
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { type FixtureGame, loadFixture } from '../../testing/fixture.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { LOBBY_DAYS } from '../maintenance.ts';

const DAY_MS = 24 * 3600 * 1000;
const NOT_UTF8 = "CAST(x'7bfffe' AS TEXT)";

let site: TestSite;
let playing: FixtureGame;
let finished: FixtureGame;
let campaign: FixtureGame;
beforeEach(async () => {
  site = new TestSite({ LOG_LEVEL: 'silent' });
  ({ playing, finished, campaign } = loadFixture(1, site.dataDir));
  await site.start();
});
afterEach(() => site.close());

const query = async (text) => (await sql.raw(text).execute(site.running.store.db)).rows;
const damage = (statement, rows = 'TRUE') => query(`${statement} WHERE code = '${playing.code}' AND ${rows}`);
const replayOf = ({ code }) => site.call(`games/${code}/replay`);

test.each([
  ['cut short', 'substr(snapshot, 1, 500)'],
  ['not UTF-8', NOT_UTF8],
  ['changed but still JSON', `replace(snapshot, '"name":"Ada"', '"name":"Eve"')`],
])('a snapshot that is %s is rebuilt from the moves, and repaired', async (_, value) => {
  await damage(`UPDATE snapshots SET snapshot = ${value}`);
  expect((await site.connect(playing.code)).snapshot.table).toMatchObject(playing.table);
  expect((await site.running.store.load(playing.code)).rebuilt).toBe(false);
});

test.each([
  ['is missing', 'DELETE FROM moves', 'number = 105'],
  ['is missing at the end', 'DELETE FROM moves', 'number > 108'],
  ['is not JSON', "UPDATE moves SET body = '{'", 'number = 105'],
  ['is not UTF-8', `UPDATE moves SET body = ${NOT_UTF8}`, 'number = 105'],
  ['is empty', "UPDATE moves SET body = '{}'", 'number = 105'],
])('a game whose recent move %s is refused as damaged, and no other game is', async (_, statement, rows) => {
  await damage(statement, rows);
  await expect(site.connect(playing.code)).rejects.toThrow('damaged');
  expect((await replayOf(playing)).body.error.code).toBe('damaged');
  expect((await replayOf(finished)).status).toBe(200);
  await playOn((await site.game(['Ada']))[0], 2);
});

test('damage to an old move or to chat spoils the replay at most, and the game plays on', async () => {
  await damage(`UPDATE moves SET body = ${NOT_UTF8}`, 'number = 50');
  await damage(`UPDATE chat SET body = ${NOT_UTF8}`);
  const host = await site.connect(playing.code, playing.tokens[0]);
  expect(await host.send({ type: 'pause', on: true })).toMatchObject({ ok: true });
  expect((await replayOf(playing)).body.error.code).toBe('damaged');
});

test('a request that an earlier release stored is still found, before its move is packed and after', async () => {
  const { store } = site.running;
  const request = await store.requestOf(playing.code, 7);
  expect(await store.moveMadeBy(playing.code, request)).toBe(7);
  store.packer.packBefore(playing.code, 100);
  await store.packer.idle();
  expect(await query(`SELECT min(number) AS first FROM moves WHERE code = '${playing.code}'`)).toEqual([
    { first: 100 },
  ]);
  expect(await store.moveMadeBy(playing.code, request)).toBe(7);
});

test('a damaged listing is left out of the lists', async () => {
  await damage(`UPDATE games SET summary = ${NOT_UTF8}`);
  const asked = [playing, finished].map(({ code, table }) => ({ code, person: table.host }));
  expect(await myGames(site.url, asked)).toMatchObject([{ code: finished.code }]);
});

test('a damaged game with a deadline is not tried over and over, and holds up no other deadline', async () => {
  const { rooms, maintenance } = site.running;
  const wake = vi.spyOn(rooms, 'wake');
  maintenance.stop();
  await damage('DELETE FROM moves');
  await query('UPDATE games SET deadline = 1');
  for (const later of [0, 1000, 2000]) await maintenance.wakeDue(Date.now() + later);
  expect(wake.mock.calls.filter(([code]) => code === playing.code)).toHaveLength(1);
  expect(rooms.isAwake(finished.code)).toBe(true);
});

test('abandoned lobbies are deleted whole after the stated times, and begun games never', async () => {
  const { code: empty } = await createGame(site.url, { token: newToken() });
  const { code: watched } = await createGame(site.url, { token: newToken() });
  await site.connect(watched);
  const [ada] = await site.lobby(['Ada']);
  await ada.send({ type: 'chat', text: 'Anyone?' });
  ada.leave();
  await eventually(() => expect(site.running.rooms.isAwake(ada.code)).toBe(false));
  const leftAfter = async (days) => {
    await site.running.maintenance.sweep(Date.now() + days * DAY_MS);
    const rows = await query('SELECT code FROM games UNION SELECT code FROM moves UNION SELECT code FROM chat');
    return new Set(rows.map(({ code }) => code));
  };
  const kept = [playing.code, finished.code, campaign.code, watched];
  expect(await leftAfter(LOBBY_DAYS.empty - 0.1)).toEqual(new Set([...kept, ada.code, empty]));
  expect(await leftAfter(LOBBY_DAYS.empty + 0.1)).toEqual(new Set([...kept, ada.code]));
  expect(await leftAfter(LOBBY_DAYS.seated - 0.1)).toEqual(new Set([...kept, ada.code]));
  expect(await leftAfter(LOBBY_DAYS.seated + 0.1)).toEqual(new Set(kept));
  expect(await leftAfter(36_500)).toEqual(new Set(kept));
});

test('a move is refused, not acknowledged into nothing, if its game has gone from the database', async () => {
  const host = await site.connect(playing.code, playing.tokens[0]);
  await damage('DELETE FROM games');
  expect(await host.send({ type: 'pause', on: true })).toMatchObject({ refusal: { code: 'notSaved' } });
});

test('the database waits for the disk and for a lock, and stores a flag without ending the process', async () => {
  const settings = await Promise.all(['synchronous', 'busy_timeout'].map((name) => query(`PRAGMA ${name}`)));
  expect(settings.flat()).toEqual([{ synchronous: 2 }, { timeout: 1000 }]);
  const [ada] = await site.lobby(['Ada'], { settings: { listed: true } });
  expect((await site.call('games')).body).toMatchObject([{ code: ada.code }]);
});
