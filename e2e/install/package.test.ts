// The ways to get a server, each from a clone that has nothing installed, and each run far from this checkout.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createGame, joinTable, newToken } from '@monster-trainer/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { playOn, SHORT_GAME } from '../../apps/server/src/testing/site.ts';
import { launch, newPerson } from '../support/browser.ts';
import { button, says } from '../support/play.ts';
import { run, serve } from './programs.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const DOCKERFILE = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
/** 255 bytes, which @colyseus/schema encodes wrongly without its patch. */
const LONG_NAME = `${'👨‍👩‍👧‍👦'.repeat(10)}12345`;

const scratch = mkdtempSync(join(tmpdir(), 'monster trainer '));
const [repository, clone, image, project] = ['repository', 'clone', 'image', 'project'].map((name) =>
  join(scratch, name),
);
const COMMANDS = {
  'its tarball': join(image, 'bin/monster-trainer'),
  'a git URL': join(project, 'node_modules/.bin/monster-trainer'),
};
let browser;

/** The files as they are now, committed or not. */
async function commitWorkingTree() {
  const files = await run(ROOT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const words of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await run(repository, ['git', ...words]);
}

async function installTarballAsDockerDoes() {
  await run(scratch, ['git', 'clone', repository, clone]);
  await run(clone, ['sh', '-c', /^RUN (.*)$/m.exec(DOCKERFILE)[1]]);
  renameSync(join(clone, 'installed'), image);
}

async function installFromGit() {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, ['npm', 'install', `git+${pathToFileURL(repository)}`]);
}

async function start(cwd, words) {
  const server = await serve(cwd, words);
  onTestFinished(server.kill);
  return server;
}

/** Returns the game's code. */
async function playAgainstBot(url) {
  const token = newToken();
  const { code } = await createGame(url, { token, options: SHORT_GAME, settings: { botSpeed: 'instant' } });
  const me = joinTable(url, code, { token });
  onTestFinished(() => me.leave());
  await me.sit(LONG_NAME);
  await expect.poll(() => me.snapshot.table.seats.s1?.name, { timeout: 30_000 }).toBe(LONG_NAME);
  await me.send({ type: 'addBot' });
  await me.send({ type: 'start' });
  await playOn(me);
  expect(me.snapshot.table.game.winners).not.toEqual([]);
  return code;
}

async function playInChromium(url) {
  const page = await newPerson(browser, undefined, { name: 'Ada' });
  await page.goto(url);
  await button(page, 'Host a game').click();
  await button(page, 'Start game').click();
  await button(page, 'Surprise me').click();
  await says(page, /Ada sets out/);
  await page.locator('canvas').waitFor();
  expect(page.faults).toEqual([]);
  await page.context().close();
}

beforeAll(async () => {
  browser = await launch();
  await commitWorkingTree();
  const installs = await Promise.allSettled([installTarballAsDockerDoes(), installFromGit()]);
  for (const { reason } of installs) if (reason) throw reason;
});

afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

describe.each(Object.entries(COMMANDS))('installed from %s', (way, command) => {
  test('the command has help, and the page of the docs that it names', async () => {
    const help = await run(scratch, [command, '--help']);
    expect(help).toMatch(/--port .*--data-dir /s);
    expect(readFileSync(/^see (.*)$/m.exec(help)[1], 'utf8')).toContain('DATA_DIR');
  });

  test('it serves a whole game, with its bots and its patch, and keeps it in --data-dir', async () => {
    const dataDir = `games from ${way}`;
    const server = await start(scratch, [command, '--port', '0', '--data-dir', dataDir]);
    const code = await playAgainstBot(server.url);
    await playInChromium(server.url);
    // A bot whose thread fails is played for, and only the log tells.
    expect(server.logged()).toEqual([]);
    expect(await server.terminate()).toBe(0);

    expect(await run(scratch, [command, 'backup', `${dataDir}.sqlite`, '--data-dir', dataDir])).toContain('2 games');
    const again = await start(tmpdir(), [command, `--port=${server.port}`, `--data-dir=${join(scratch, dataDir)}`]);
    expect(again.port).toBe(server.port);
    writeFileSync(join(scratch, 'replay.json'), await (await fetch(`${again.url}api/games/${code}/replay`)).text());
    expect(await run(scratch, [command, 'verify', 'replay.json'])).toMatch(/^All [\d,]+ rolls/);
  });
});

test('the image’s health check passes only while the server is ready', async () => {
  const check = JSON.parse(/^\s+CMD (.*)$/m.exec(DOCKERFILE)[1]);
  const server = await start(scratch, [COMMANDS['its tarball'], '--port', '0']);
  await run(scratch, check, { PORT: server.port });
  await server.terminate();
  await expect(run(scratch, check, { PORT: server.port })).rejects.toMatchObject({ code: 1 });
});

test('a global install from git, which npm would leave broken, is refused with the flag that mends it', async () => {
  const install = ['npm', 'install', '--global', '--prefix', 'global', `git+${pathToFileURL(repository)}`];
  await expect(run(scratch, install)).rejects.toThrow('add --install-links');
});

test.each([
  ['SIGTERM', 'terminate', []],
  // Without `prestart`, whose work the first has done.
  ['Ctrl-C', 'pressCtrlC', ['--ignore-scripts']],
])('npm start serves the game, and %s sent to npm stops it cleanly', async (_, stop, flags) => {
  const server = await start(clone, ['npm', 'start', ...flags, '--', '--port', '0']);
  expect(await (await fetch(server.url)).text()).toContain('Monster Trainer');
  expect(await server[stop]()).toBe(0);
});
