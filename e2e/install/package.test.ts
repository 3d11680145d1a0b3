// The ways to get a server, each from a clone that has nothing installed, and each run far from this checkout.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createGame, joinTable, newToken } from '@monster-trainer/client';
import { afterAll, expect, test } from 'vitest';
import { playOn, SHORT_GAME } from '../../apps/server/testing/site.ts';
import { launch, newPerson } from '../support/browser.ts';
import { button, hostGame, says } from '../support/play.ts';
import { run, serve } from './programs.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const DOCKERFILE = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
/** 255 bytes, which @colyseus/schema encodes wrongly without its patch. */
const LONG_NAME = `${'👨‍👩‍👧‍👦'.repeat(10)}12345`;

const scratch = mkdtempSync(join(tmpdir(), 'monster trainer '));
const [repository, clone] = [join(scratch, 'repository'), join(scratch, 'clone')];
const GIT_URL = `git+${pathToFileURL(repository)}`;
const [servers, clients] = [[], []];

/** The files as they are now, committed or not. */
async function commitWorkingTree() {
  const files = await run(ROOT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const words of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await run(repository, ['git', ...words]);
}

/** By the Dockerfile's own line. Returns the command. */
async function installTarball() {
  await run(scratch, ['git', 'clone', repository, clone]);
  await run(clone, ['sh', '-c', /^RUN (.*)$/m.exec(DOCKERFILE)[1]]);
  renameSync(join(clone, 'installed'), join(scratch, 'image'));
  return join(scratch, 'image/bin/monster-trainer');
}

async function installFromGit() {
  const project = join(scratch, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, ['npm', 'install', '--allow-git=root', GIT_URL]);
  return join(project, 'node_modules/.bin/monster-trainer');
}

async function start(cwd, words) {
  const server = await serve(cwd, words);
  servers.push(server);
  return server;
}

/** Returns the game's code. */
async function playAgainstBot(url) {
  const token = newToken();
  const { code } = await createGame(url, { token, options: SHORT_GAME, settings: { botSpeed: 'instant' } });
  const me = joinTable(url, code, { token });
  clients.push(me);
  await me.sit(LONG_NAME);
  expect(me.snapshot.table.seats.s1?.name).toBe(LONG_NAME);
  await me.send({ type: 'addBot' });
  await me.send({ type: 'start' });
  await playOn(me);
  expect(me.snapshot.table.game.winners).not.toEqual([]);
  me.leave();
  return code;
}

/** Ada begins a game, loses her browser, and goes on by the link that `reissue` prints for its address. */
async function playInChromium(url, reissue) {
  const lost = await newPerson(browser);
  await hostGame(lost, url, 'Ada');
  await button(lost, 'Start game').click();
  await button(lost, 'Surprise me').waitFor();
  const [link] = /^http.*$/m.exec(await reissue(lost.url()));
  expect(lost.faults).toEqual([]);
  await lost.context().close();
  const page = await newPerson(browser);
  await page.goto(link);
  await button(page, 'Surprise me').click();
  await says(page, /Ada sets out/);
  await page.locator('canvas').waitFor();
  expect(page.faults).toEqual([]);
  await page.context().close();
}

const browser = await launch();
await commitWorkingTree();
const [fromTarball, fromGit] = [installTarball(), installFromGit()];
// Each test tells of the install that it needs.
const installs = Promise.allSettled([fromTarball, fromGit]);

afterAll(async () => {
  for (const client of clients) client.leave();
  await Promise.all([installs, browser.close(), ...servers.map((server) => server.kill())]);
  rmSync(scratch, { recursive: true });
});

test.concurrent.each([
  ['its tarball', fromTarball],
  ['a git URL', fromGit],
])('installed from %s, the command serves a whole game and keeps it in --data-dir', async (way, installed) => {
  const command = await installed;
  const help = await run(scratch, [command, '--help']);
  expect(help).toMatch(/--port .*--data-dir /s);
  expect(readFileSync(/^see (.*)$/m.exec(help)[1], 'utf8')).toContain('DATA_DIR');

  const dataDir = `games from ${way}`;
  const server = await start(scratch, [command, '--port', '0', '--data-dir', dataDir]);
  const code = await playAgainstBot(server.url);
  await playInChromium(server.url, (game) =>
    run(scratch, [command, 'reissue', game, 'Ada', '--data-dir', dataDir, '--public-url', server.url]),
  );
  const body = readFileSync(join(ROOT, 'apps/web/public/invite.png'));
  const cleaned = await fetch(`${server.url}api/pictures`, { method: 'POST', body });
  expect(cleaned.headers.get('content-type')).toBe('image/webp');
  // A bot whose thread fails is played for, and only the log tells.
  expect(server.logged()).toEqual([]);
  expect(await server.terminate()).toBe(0);
  expect(await run(scratch, [command, 'backup', `${way}.sqlite`, '--data-dir', dataDir])).toContain('2 games');

  const again = await start(tmpdir(), [command, `--port=${server.port}`, `--data-dir=${join(scratch, dataDir)}`]);
  expect(again.port).toBe(server.port);
  writeFileSync(join(scratch, `${way}.json`), await (await fetch(`${again.url}api/games/${code}/replay`)).text());
  expect(await run(scratch, [command, 'verify', `${way}.json`])).toMatch(/^All \d+ rolls/);
});

test.concurrent('a global install from git works, or, by an npm that would leave it broken, is refused with the flag that mends it', async () => {
  const outcome = await run(scratch, [
    'npm',
    'install',
    '--global',
    '--allow-git=root',
    '--prefix',
    'global',
    GIT_URL,
  ]).then(
    () => run(scratch, [join(scratch, 'global/bin/monster-trainer'), '--help']),
    ({ message }) => message,
  );
  expect(outcome).toMatch(/^Usage: monster-trainer|add --install-links/);
});

test.concurrent('the image’s health check passes only while the server is ready', async () => {
  const check = JSON.parse(/^\s+CMD (.*)$/m.exec(DOCKERFILE)[1]);
  const server = await start(scratch, [await fromTarball, '--port', '0']);
  await run(scratch, check, { PORT: server.port });
  await server.terminate();
  await expect(run(scratch, check, { PORT: server.port })).rejects.toMatchObject({ code: 1 });
});

test.concurrent('npm start takes flags, serves the game, and stops cleanly when npm is sent SIGTERM or Ctrl-C', async () => {
  await fromTarball;
  const first = await start(clone, ['npm', 'start', '--', '--port', '0', '--data-dir', 'my games']);
  // How npm ends depends on its shell. The server empties the database's log only if it stops cleanly.
  const hasLog = (folder) =>
    statSync(join(clone, folder, 'monster-trainer.sqlite-wal'), { throwIfNoEntry: false })?.size > 0;
  expect(hasLog('my games')).toBe(true);
  expect(await (await fetch(first.url)).text()).toContain('Monster Trainer');
  await first.terminate();
  expect(hasLog('my games')).toBe(false);
  // Without `prestart`, whose work is done.
  const second = await start(clone, ['npm', 'start', '--ignore-scripts', '--', '--port', '0']);
  expect(hasLog('data')).toBe(true);
  await second.pressCtrlC();
  expect(hasLog('data')).toBe(false);
});
