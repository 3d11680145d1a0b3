import { execFile } from 'node:child_process';
import fs, {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Libsql from 'libsql';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type FixtureGame, loadFixture } from '../../testing/fixture.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { backUp, restore } from './backups.ts';
import { DATABASE_FILE } from './database.ts';
import { RESTORING, takeFolder } from './folder.ts';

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
afterEach(async () => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  await site.close();
  rmSync(folder, { recursive: true });
});

/** `before` is called at each rename, and may throw to refuse it. */
function onRename(before) {
  const rename = fs.renameSync;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    before(from, to);
    rename(from, to);
  });
  syncBuiltinESMExports();
}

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
  const { table } = (await site.connect(ada.code, ada.token)).snapshot;
  const { move, commitment, formerSeals, ...rest } = seen.get(table.move - 1);
  expect(table).toMatchObject({ ...rest, formerSeals: [{ commitment, until: move + 1 }] });
  expect((await site.connect(playing.code)).snapshot.table.game).toMatchObject(playing.table.game);
  await expect(site.connect(later.code)).rejects.toThrow('noSuchGame');
});

test('a restore can be undone from the database that it kept', async () => {
  await backUp(site.dataDir, file);
  const [later] = await site.lobby(['Bo']);
  later.leave();
  await site.stop();
  const { kept } = await restore(site.dataDir, file);
  await restore(site.dataDir, join(kept, DATABASE_FILE));
  await site.start();
  expect((await site.connect(later.code, later.token)).snapshot.seat).toBe('s1');
});

test('a restore is refused while a server is using the folder, and a server while a restore is', async () => {
  await backUp(site.dataDir, file);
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
  await backUp(site.dataDir, file);
  await site.stop();
  const present = () => readdirSync(site.dataDir).filter((name) => !/-(wal|shm)$/.test(name));
  const before = [present(), readFileSync(join(site.dataDir, DATABASE_FILE), 'hex')];
  spoil();
  await expect(restore(site.dataDir, file)).rejects.toThrow(message);
  expect([present(), readFileSync(join(site.dataDir, DATABASE_FILE), 'hex')]).toEqual(before);
});

test('a restore into a new folder names the games that were damaged already', async () => {
  await backUp(site.dataDir, file);
  change(`DELETE FROM moves WHERE code = '${playing.code}'`);
  expect(await restore(join(folder, 'new'), file)).toEqual({
    games: 3,
    damaged: [playing.code],
    flawed: [],
    kept: null,
  });
});

test.each([
  ['a move with a changed digit', "UPDATE moves SET body = '[2' || substr(body, 3) WHERE number = 100", 100],
  ['the first move of a block that has lost a byte', 'UPDATE blocks SET packed = substr(packed, 2) WHERE TRUE', 0],
])('a restore names %s, though its game still opens', async (_, damage, first) => {
  const [ada] = await site.lobby(['Ada']);
  for (let move = 0; move < 100; move++) await ada.send({ type: 'readmit' });
  await site.running.store.packer.idle();
  await backUp(site.dataDir, file);
  change(`${damage} AND code = '${ada.code}'`);
  expect(await restore(join(folder, 'new'), file)).toMatchObject({
    damaged: [],
    flawed: [{ code: ada.code, move: first }],
  });
});

test('a backup never replaces a file, and says so when there is nothing to back up', async () => {
  await expect(backUp(folder, file)).rejects.toThrow('There is no database');
  await expect(backUp(site.dataDir, join(site.dataDir, DATABASE_FILE))).rejects.toThrow('exists already');
});

test('no file is open when it is renamed, which Windows would refuse', async () => {
  // Elsewhere there is no such list, and on Windows the renames themselves are the test.
  const descriptors = () => (existsSync('/proc/self/fd') ? readdirSync('/proc/self/fd') : []);
  const openFiles = () =>
    descriptors().flatMap((fd) => (existsSync(`/proc/self/fd/${fd}`) ? readlinkSync(`/proc/self/fd/${fd}`) : []));
  const wasOpen = [];
  onRename((from) => wasOpen.push(openFiles().includes(from)));
  await site.connect(playing.code);
  await backUp(site.dataDir, file);
  await site.stop();
  await restore(site.dataDir, file);
  expect(wasOpen).toEqual([false, false, false]);
  expect(openFiles().filter((path) => path.startsWith(site.dataDir) || path.startsWith(folder))).toEqual([]);
});

test.each([1, 2, 3])('a restore whose rename number %i fails leaves the site as it was', async (failing) => {
  await backUp(site.dataDir, file);
  const [later] = await site.lobby(['Bo']);
  const { table } = later.snapshot;
  later.leave();
  await site.stop();
  writeFileSync(join(site.dataDir, `${DATABASE_FILE}-wal`), '');
  const contents = () => readdirSync(site.dataDir).map((name) => [name, readFileSync(join(site.dataDir, name), 'hex')]);
  const before = contents();
  let renames = 0;
  onRename(() => {
    if (++renames === failing) throw new Error('EBUSY');
  });
  await expect(restore(site.dataDir, file)).rejects.toThrow('EBUSY. Nothing was changed.');
  expect(contents()).toEqual(before);
  await site.start();
  expect((await site.connect(later.code, later.token)).snapshot.table).toEqual(table);
});

test('a server does not start an empty site where a restore was killed half way, and the restore can be run again', async () => {
  await backUp(site.dataDir, file);
  await site.stop();
  mkdirSync(join(site.dataDir, RESTORING));
  renameSync(join(site.dataDir, DATABASE_FILE), join(folder, DATABASE_FILE));
  await expect(site.start()).rejects.toThrow('a restore was cut short');
  await restore(site.dataDir, file);
  await site.start();
  expect((await site.connect(playing.code)).snapshot.table.phase).toBe('playing');
});
