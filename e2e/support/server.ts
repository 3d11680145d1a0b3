// The real server as a child process, on loopback, with a scratch data folder.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SEED } from './chance.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** What to tell Node. Under the tests a program's source has been bundled, and its bots' choices are seeded. */
function argumentsFor(program: string) {
  const { BUNDLED_SERVERS } = process.env;
  if (!program.endsWith('.ts')) return [program];
  if (!BUNDLED_SERVERS) return ['--import', 'tsx', program];
  return [`--random-seed=${SEED}`, join(BUNDLED_SERVERS, `${basename(program, '.ts')}.js`)];
}

export async function startServer(settings: Record<string, string> = {}, program = 'apps/server/src/main.ts') {
  const dataDir = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
  let port = '0';
  let child: ChildProcess;
  const start = async () => {
    const env = { ...process.env, HOST: '127.0.0.1', PORT: port, DATA_DIR: dataDir, DICE_SEED: `${SEED}`, ...settings };
    child = spawn(process.execPath, argumentsFor(program), {
      cwd: ROOT,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    port = await new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error('The server did not start')));
      child.stdout?.on('data', (text) => {
        const listening = /localhost:(\d+)/.exec(text)?.[1];
        if (listening) resolve(listening);
      });
    });
  };
  const kill = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  };
  await start();
  return {
    url: `http://127.0.0.1:${port}/`,
    kill,
    signal: (name: NodeJS.Signals) => child.kill(name),
    /** Starts it again after `kill`, on the same port with the same data. */
    start,
    async close() {
      await kill();
      rmSync(dataDir, { recursive: true });
    },
  };
}
