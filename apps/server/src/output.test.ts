// The server as a program, whose standard output cannot be written to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { bundleServer } from '../testing/child.ts';
import { freePort } from '../testing/cluster/programs.ts';
import { BACKLOG_BYTES, Output } from './output.ts';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
const bundle = await bundleServer();
afterAll(() => {
  bundle.remove();
  rmSync(DATA_DIR, { recursive: true });
});

/** Their lines in the log are more than a pipe holds. */
const REQUESTS = 1200;

test.each([
  ['refuses every write, as a full disk does', () => openSync(devNull, 'r'), () => {}],
  ['has been closed by its reader', () => 'pipe', (pipe) => pipe.destroy()],
  ['is never read', () => 'pipe', (pipe) => pipe.pause()],
])('when standard output %s, the server starts, serves and stops', async (_, open, treat) => {
  const port = await freePort();
  const env = { HOST: '127.0.0.1', PORT: `${port}`, DATA_DIR, LOG_LEVEL: 'debug', PROCESS_NAME: 'n'.repeat(40) };
  const child = spawn(process.execPath, [bundle.file], { env, stdio: ['ignore', open(), 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = once(child, 'exit');
  treat(child.stdout);
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  await vi.waitFor(health, { timeout: 30_000 });
  for (let made = 0; made < REQUESTS; made += 20) await Promise.all(Array.from({ length: 20 }, health));
  child.kill('SIGTERM');
  expect(await ended).toEqual([0, null]);
});

test('only so much is kept for a reader who is behind, and what was lost is reported when they catch up', async () => {
  const [waiting, resumed] = [[], vi.fn()];
  const stream = new Writable({ write: (_line, _encoding, done) => waiting.push(done) });
  const output = new Output(stream, resumed);
  for (let line = 0; line < 10; line++) output.write('x'.repeat(BACKLOG_BYTES / 2));
  expect(stream.writableLength).toBe(1.5 * BACKLOG_BYTES);
  for (const done of waiting) done();
  await setImmediate();
  expect(resumed.mock.calls).toEqual([[7]]);
});
