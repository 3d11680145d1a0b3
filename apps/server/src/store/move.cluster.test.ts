import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { changeAlerts, fetchJournal, fetchReplay } from '@monster-trainer/client';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { Postgres } from '../../testing/cluster/programs.ts';
import { loadFixture } from '../../testing/fixture.ts';
import { MockService } from '../../testing/mock-service.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { lettersOf, notesBy, post, textsFor, threadOf } from '../../testing/threads.ts';
import { addPicture, findPicture, picturesAt } from '../pictures/store.ts';
import { forgetWriters } from '../threads/forget.ts';
import { moveToPostgres } from './move.ts';
import { maintainPostgres } from './postgres.ts';

let postgres: Postgres;
let service: MockService;
let env: Record<string, string>;
let url: string;
let site: TestSite;
let games: ReturnType<typeof loadFixture>;

beforeAll(async () => {
  [postgres, service] = await Promise.all([Postgres.open(), new MockService().start()]);
});
afterAll(() => Promise.all([postgres.close(), service.close()]));
beforeEach(async () => {
  url = await postgres.database();
  env = { LOG_LEVEL: 'silent', ALERT_HOSTS: service.origin, ALERT_CONTACT: 'mailto:host@games.example' };
  site = new TestSite(env);
  games = loadFixture(1, site.dataDir);
  await site.start();
});
afterEach(() => site.close());

async function restart(DATABASE_URL) {
  await site.stop();
  env.DATABASE_URL = DATABASE_URL;
  await site.start();
}

test('the command moves games, chat, journals, subscriptions and keys, and the seats play on', async () => {
  const { playing, finished, campaign } = games;
  const alerts = (change = {}) => changeAlerts(site.url, playing.code, { token: playing.tokens[0], ...change });
  await alerts({ add: { channel: 'webhook', url: `${service.origin}/hook` } });
  const everything = async () => ({
    loaded: await Promise.all([playing, finished].map(({ code }) => site.running.store.load(code))),
    replay: await fetchReplay(site.url, finished.code),
    journal: await fetchJournal(site.url, campaign.code, { token: campaign.tokens[0], to: 1 }),
    alerts: await alerts(),
  });
  const before = await everything();
  expect([before.loaded[0].chat.length, before.journal.length]).not.toContain(0);
  await site.stop();
  const args = [inject('server'), 'move-to-postgres', '--data-dir', site.dataDir];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { DATABASE_URL: url } });
  expect(stdout).toContain('Moved 3 games');
  await restart(url);
  expect(await everything()).toEqual(before);
  const players = await Promise.all(playing.tokens.map((token) => site.connect(playing.code, token)));
  await Promise.all(players.map((player) => playOn(player)));
  await restart('');
  // The file has become a copy of a site that has played on.
  const [{ table: was }, { table }] = [before.loaded[0], await site.running.store.load(playing.code)];
  expect([table.state, table.move, table.root === was.root]).toEqual([was.state, was.move + 1, false]);
});

test('threads move with their marks and rolls, and go on there', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const [letters, notes] = [lettersOf(ada, bo), notesBy(ada)];
  for (const thread of ['table', letters, notes]) await post(ada, thread, 'Now /roll 2d6');
  const before = [await textsFor(ada), await threadOf(bo, letters)];
  await site.stop();
  await moveToPostgres(site.dataDir, url);
  await restart(url);
  expect([await textsFor(ada), await threadOf(bo, letters)]).toEqual(before);

  const watcher = await site.connectCampaign(ada.code, undefined, 'Wes');
  expect([await post(bo, 'table', '/roll d6, @Ada'), await post(watcher, lettersOf(watcher, ada), 'Hi')]).toEqual([
    'ok',
    'ok',
  ]);
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  const { moves } = JSON.parse(await fetchReplay(site.url, ada.code));
  expect(moves.flatMap(({ postRolls = [] }) => postRolls).map(({ index }) => index)).toEqual([0, 1]);
  const place = { profile: 'hers', code: ada.code, series: ada.code, person: ada.snapshot.person, chosen_at: 0 };
  await site.running.store.db.insertInto('places').values(place).execute();
  await site.running.store.db.transaction().execute((db) => forgetWriters(db, ['hers']));
  expect([Object.keys(await textsFor(ada)), (await textsFor(bo))[letters]]).toEqual([['table'], ['Now /roll 2d6']]);
});

test('a damaged game is named, and holds up no other', async () => {
  const { code } = games.playing;
  await sql`UPDATE moves SET body = CAST(x'7b00fffe' AS TEXT) WHERE code = ${code}`.execute(site.running.store.db);
  await site.stop();
  expect(await moveToPostgres(site.dataDir, url)).toEqual({ games: 3, damaged: [code], flawed: [] });
});

test('a move is refused while a server uses either database, and when there are games there already', async () => {
  await expect(moveToPostgres(site.dataDir, url)).rejects.toThrow('Stop it, then move');
  await restart(url);
  await expect(moveToPostgres(site.dataDir, url)).rejects.toThrow('a server is using it');
  await site.stop();
  await moveToPostgres(site.dataDir, url);
  await expect(moveToPostgres(site.dataDir, url)).rejects.toThrow('it has games already');
});

test('a move that fails part of the way leaves nothing behind', async () => {
  await site.stop();
  const db = await maintainPostgres(url);
  await sql`ALTER TABLE moves ADD CHECK (number < 100)`.execute(db);
  await expect(moveToPostgres(site.dataDir, url)).rejects.toThrow('check constraint');
  expect(await db.selectFrom('games').select('code').execute()).toEqual([]);
  await db.destroy();
});

test('a picture is moved byte for byte, and can be added again there', async () => {
  const { code } = games.campaign;
  const picture = { id: 'a'.repeat(32), bytes: Buffer.from([0, 255, 128, 10]) };
  await addPicture(site.running.store.db, code, picture, 1);
  await site.stop();
  await moveToPostgres(site.dataDir, url);
  await restart(url);
  const { db } = site.running.store;
  expect(await findPicture(db, picture.id)).toEqual(picture.bytes);
  await addPicture(db, code, picture, 2);
  expect(await picturesAt(db, code)).toEqual([{ id: picture.id, size: 4, added_at: 2 }]);
});
