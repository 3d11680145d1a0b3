import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Libsql from 'libsql';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type FixtureGame, loadFixture } from '../testing/fixture.ts';
import { playOn, TestSite } from '../testing/site.ts';
import { backUp, restore } from './backups.ts';
import { DATABASE_FILE } from './database.ts';
import { takeFolder } from './folder.ts';

let site: TestSite;
let playing: FixtureGame;
let folder = '';
let file = '';
beforeEach(async () => {
  site = new TestSite();
  ({ playing } = loadFixture(1, site.dataDir));
  await site.start();
  folder = mkdtempSync(join(tmpdir(), "trainer's backups "));
  file = join(folder, 'backup.sqlite');
});
afterEach(() => site.close().then(() => rmSync(folder, { recursive: true })));

function command(name) {
  const script = fileURLToPath(new URL('../main.ts', import.meta.url));
  const env = { DATA_DIR: site.dataDir, INIT_CWD: folder };
  return promisify(execFile)(process.execPath, ['--import', 'tsx', script, name, 'backup.sqlite'], { env });
}

function change(statement) {
  const sqlite = new Libsql(file);
  sqlite.exec(statement);
  sqlite.close();
}

test('a backup taken in the middle of play restores every game whole', async () => {
  const [ada] = await site.game(['Ada'], { options: { champion: 20 } });
  const seen = new Map();
  ada.on('moved', ({ move, snapshot }) => seen.set(move, snapshot.table));
  await playOn(ada, 1);
  let backingUp = true;
  const backup = command('backup').finally(() => {
    backingUp = false;
  });
  while (backingUp)
    expect(await ada.send({ type: 'pause', on: !ada.snapshot.table.paused })).toMatchObject({ ok: true });
  expect((await backup).stdout).toBe(`Backed up 4 games to ${file}\n`);
  expect(readdirSync(folder)).toEqual(['backup.sqlite']);
  const [later] = await site.lobby(['Bo']);
  ada.leave();
  later.leave();

  await site.stop();
  expect((await command('restore')).stdout).toMatch(/^Restored 4 games.*\nThe database that was there is now in/);
  await site.start();
  const { table } = (await site.visit(ada.code, ada.token)).snapshot;
  expect(table).toEqual(seen.get(table.move));
  expect((await site.visit(playing.code)).snapshot.table).toMatchObject(playing.table);
  await expect(site.visit(later.code)).rejects.toThrow('noSuchGame');
});

test('a restore can be undone from the database that it kept', async () => {
  backUp(site.dataDir, file);
  const [later] = await site.lobby(['Bo']);
  later.leave();
  await site.stop();
  const { kept } = await restore(site.dataDir, file);
  await restore(site.dataDir, join(kept, DATABASE_FILE));
  await site.start();
  expect((await site.visit(later.code, later.token)).snapshot.seat).toBe('s1');
});

test('a restore is refused while a server is using the folder, and a server while a restore is', async () => {
  backUp(site.dataDir, file);
  await expect(command('restore')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^A server is using/),
  });
  await site.stop();
  const letGo = takeFolder(site.dataDir, 'restore');
  await expect(site.start()).rejects.toThrow('a restore is under way');
  letGo();
});

test.each([
  ['missing', () => rmSync(file), /There is no file/],
  ['empty', () => writeFileSync(file, ''), /not a whole backup/],
  ['some other file', () => writeFileSync(file, 'Dear diary, '.repeat(99)), /not a whole backup/],
  ['cut short', () => writeFileSync(file, readFileSync(file).subarray(0, 100_000)), /not a whole backup/],
  ['overwritten in part', () => writeFileSync(file, readFileSync(file).fill(7, 60_000, 90_000)), /not a whole backup/],
  ['of a later format', () => change('UPDATE games SET format = 99; UPDATE moves SET format = 99'), /later release/],
])('a backup that is %s is refused, and nothing is changed', async (_, spoil, message) => {
  backUp(site.dataDir, file);
  await site.stop();
  const present = () => readdirSync(site.dataDir).filter((name) => !/-(wal|shm)$/.test(name));
  const before = [present(), readFileSync(join(site.dataDir, DATABASE_FILE), 'hex')];
  spoil();
  await expect(restore(site.dataDir, file)).rejects.toThrow(message);
  expect([present(), readFileSync(join(site.dataDir, DATABASE_FILE), 'hex')]).toEqual(before);
});

test('a restore into a new folder names the games that were damaged already', async () => {
  backUp(site.dataDir, file);
  change(`DELETE FROM moves WHERE code = '${playing.code}'`);
  expect(await restore(join(folder, 'new'), file)).toEqual({ games: 3, damaged: [playing.code], kept: null });
});

test('a backup never replaces a file, and says so when there is nothing to back up', () => {
  expect(() => backUp(folder, file)).toThrow('There is no database');
  expect(() => backUp(site.dataDir, join(site.dataDir, DATABASE_FILE))).toThrow('exists already');
});
