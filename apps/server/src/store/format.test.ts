import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fetchJournal, fetchReplay } from '@monster-trainer/client';
import { rollsIn } from '@monster-trainer/engine/ichi';
import { monsterTrainer } from '@monster-trainer/engine/trainer';
import { openReplay, trainerRoom, verifyDice } from '@monster-trainer/protocol';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { sql } from 'kysely';
import { afterEach, expect, test } from 'vitest';
import { playUntil } from '../../testing/campaign.ts';
import { fixtureFile, fixtureIds, loadFixture } from '../../testing/fixture.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { TABLE_UPGRADES } from './table-upgrades.ts';

const LATEST = TABLE_UPGRADES.length + 1;
const EVERY_FORMAT = fixtureIds();

/** Not the same when done twice, and done to a field that the stored changes go on to replace. */
const SHOUT = {
  table(table) {
    for (const seat of Object.values(table.seats)) {
      seat.name += '!';
      seat.decision += 1000;
    }
    return table;
  },
  notices: (notices) => notices.map((notice) => (notice.name ? { ...notice, name: `${notice.name}!` } : notice)),
};

let site: TestSite;
afterEach(() => site.close());

async function open(format, extra = []) {
  site = new TestSite({ LOG_LEVEL: 'silent' }, { tableUpgrades: [...TABLE_UPGRADES, ...extra] });
  const games = loadFixture(format, site.dataDir);
  await site.start();
  return games;
}

async function release(...extra) {
  await site.stop();
  site.parts = { tableUpgrades: [...TABLE_UPGRADES, ...extra] };
  await site.start();
}

const framesOf = async (code) =>
  openReplay(JSON.stringify((await site.call(`games/${code}/replay`)).body), trainerRoom);
const query = async (text) => (await sql.raw(text).execute(site.running.store.db)).rows;

/** Makes one move as the host, and returns the table. */
async function touch({ code, tokens }) {
  const host = await site.connect(code, tokens[0]);
  await host.send({ type: 'setSettings', settings: { turnSeconds: null } });
  host.leave();
  return host.snapshot.table;
}

test.each(EVERY_FORMAT)('a game stored in format %s opens whole, plays on to its end, and verifies', async (format) => {
  const { playing } = await open(format);
  const players = await Promise.all(playing.tokens.map((token) => site.connect(playing.code, token)));
  expect(players.map(({ snapshot }) => snapshot.seat)).toEqual(['s1', 's2']);
  expect(players[0].snapshot.table).toMatchObject(playing.table);
  expect(await site.running.store.load(playing.code)).toMatchObject({ chat: [{ text: 'Good luck' }], rebuilt: false });

  await players[0].send({ type: 'order', order: { type: 'callLastRound' } });
  await Promise.all(players.map((player) => playOn(player)));
  expect(verifyDice(await framesOf(playing.code), monsterTrainer, playing.table.commitment).is).toBe('fair');
});

test.each(EVERY_FORMAT)('a game finished in format %s, and its replay file, open and verify', async (format) => {
  const { finished } = await open(format);
  const downloaded = openReplay(readFileSync(fixtureFile(format, 'replay.json'), 'utf8'), trainerRoom);
  expect((await site.connect(finished.code)).snapshot.table).toMatchObject(finished.table);
  for (const frames of [downloaded, await framesOf(finished.code)]) {
    expect(frames.at(-1).table).toMatchObject(finished.table);
    expect(verifyDice(frames, monsterTrainer).is).toBe('fair');
  }
});

test.each(EVERY_FORMAT)('a campaign stored in format %s opens whole, plays on, and verifies', async (format) => {
  const { campaign } = await open(format);
  // Seen by an onlooker, since the host's return after an hour away is itself a move.
  const { table } = (await site.connectCampaign(campaign.code)).snapshot;
  // A save is given today's content and rulings, and its calls their scenes, which a downloaded replay does without.
  const { almanac, rulings: _, calls, ...kept } = campaign.table.game;
  expect(table).toMatchObject({ ...campaign.table, game: kept });
  const unstaged = Object.entries(calls).map(([id, { scene: _scene, tags: _tags, ...call }]) => [id, call]);
  expect(table.game.calls).toMatchObject(Object.fromEntries(unstaged));
  for (const shelf of ['species', 'moves', 'knacks', 'curios'])
    expect(Object.keys(table.game.almanac[shelf])).toEqual(expect.arrayContaining(Object.keys(almanac[shelf])));
  const [eve, fay, referee] = await Promise.all(
    campaign.tokens.map((token) => site.connectCampaign(campaign.code, token)),
  );
  expect([eve, fay, referee].map(({ snapshot }) => snapshot.view.secret.role)).toEqual(['player', 'player', 'referee']);
  expect((await fetchJournal(site.url, eve.code, { from: 10 })).at(-1).event).toEqual({
    type: 'news',
    text: 'A new year on the plains',
  });

  await Promise.all([eve, fay].map((player) => playUntil(player, ({ month }) => month > 10)));
  await eve.send({ type: 'order', order: { type: 'endCampaign' } });
  const frames = openReplay(await fetchReplay(site.url, eve.code), ichiRoom);
  expect(verifyDice(frames, { rollsIn }, campaign.table.commitment)).toEqual({
    is: 'fair',
    rolls: frames.flatMap(({ rolls }) => rolls).length,
    dice: expect.any(Number),
  });
});

test.each(EVERY_FORMAT)('the first request of a game stored in format %s is still known', async (format) => {
  const { playing } = await open(format);
  const { store } = site.running;
  expect(await store.moveMadeBy(playing.code, await store.requestOf(playing.code, 1))).toBe(1);
});

test('old changes are applied in their own format, and the result is upgraded once', async () => {
  const { playing } = await open(LATEST, [SHOUT]);
  const { decision } = playing.table.seats.s1;
  expect((await touch(playing)).seats.s1).toMatchObject({ name: 'Ada!', decision: decision + 1000 });
  await release(SHOUT);
  expect((await touch(playing)).seats.s1).toMatchObject({ name: 'Ada!', decision: decision + 1000 });
});

test('a game keeps its old format until its next move, which is stored whole', async () => {
  const { playing } = await open(LATEST, [SHOUT]);
  const stored = () =>
    query(
      `SELECT format, snapshot ->> 'move' AS at FROM games JOIN snapshots USING (code) WHERE code = '${playing.code}'`,
    );
  await site.running.store.load(playing.code);
  expect(await stored()).toEqual([{ format: LATEST, at: 100 }]);
  await touch(playing);
  await touch(playing);
  expect(await stored()).toEqual([{ format: LATEST + 1, at: playing.table.move + 1 }]);
});

test('a replay and a rebuild cross every boundary, and show all of the game in the latest format', async () => {
  const { playing } = await open(LATEST, [SHOUT]);
  await touch(playing);
  await release(SHOUT, SHOUT, SHOUT);
  const table = await touch(playing);
  const frames = await framesOf(playing.code);
  expect(frames.at(-1).table).toEqual(table);
  expect(new Set(frames.slice(1).map((frame) => frame.table.seats.s1.name))).toEqual(new Set(['Ada!!!']));
  expect(frames[1].notices).toEqual([{ type: 'sat', name: 'Ada!!!' }]);

  const intact = await site.running.store.load(playing.code);
  await query("UPDATE snapshots SET snapshot = ''");
  expect(await site.running.store.load(playing.code)).toEqual({ ...intact, rebuilt: true });
});

test('a game saved by a later release is refused as such and left alone, and other games open', async () => {
  const { playing, finished } = await open(LATEST, [SHOUT]);
  const table = await touch(playing);
  await release();
  await expect(site.connect(playing.code)).rejects.toThrow('laterRelease');
  expect((await site.call(`games/${playing.code}/replay`)).body.error.message).toMatch(/later release/);
  expect((await site.connect(finished.code)).snapshot.table.phase).toBe('over');
  await release(SHOUT);
  expect((await site.connect(playing.code)).snapshot.table).toEqual(table);
});

test('a server does not start on a database that a later release has migrated', async () => {
  await open(LATEST);
  await query("INSERT INTO kysely_migration VALUES ('999-future', '2999-01-01T00:00:00.000Z')");
  await expect(release()).rejects.toThrow(/DATA_DIR=.*a later release/);
});

test('games stored before snapshots had checksums are migrated, and open', async () => {
  const { playing } = await open(1);
  await query('ALTER TABLE games ADD COLUMN snapshot text');
  await query('UPDATE games SET snapshot = (SELECT snapshot FROM snapshots WHERE snapshots.code = games.code)');
  for (const column of ['unattended', 'stored_bytes']) await query(`ALTER TABLE games DROP COLUMN ${column}`);
  await query('ALTER TABLE moves DROP COLUMN checksum');
  for (const { name } of await query("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'kysely%'"))
    if (!['games', 'moves', 'chat'].includes(name)) await query(`DROP TABLE ${name}`);
  await query("DELETE FROM kysely_migration WHERE name > '002'");
  await site.stop();
  // No release of that time left a stamp in its folder.
  for (const name of readdirSync(site.dataDir)) if (name.startsWith('stamp-')) rmSync(join(site.dataDir, name));
  await site.start();
  expect((await site.connect(playing.code)).snapshot.table).toMatchObject(playing.table);
});
