// Commands as someone would type them in a terminal of their own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import { SETTING_NAMES } from '../../apps/server/src/settings.ts';

/** What npm and vitest have added, and the settings of any real site, which a test must never reach. */
const isOurs = (name) =>
  /^(npm_(?!config_(registry|cache|userconfig)$)|VITE|INIT_CWD$|NODE_(ENV|PATH)$)/.test(name) ||
  SETTING_NAMES.includes(name);

const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  HOST: '127.0.0.1',
};

/** Resolves with what it printed on standard output, and rejects if it fails. */
export const run = async (cwd, [program, ...args], env = {}) =>
  (await promisify(execFile)(program, args, { cwd, env: { ...ENV, ...env } })).stdout;

/** Resolves once it says that it is serving. It leads a process group, as a terminal's job does. */
export async function serve(cwd, [program, ...args]) {
  const child = spawn(program, args, { cwd, env: ENV, detached: true });
  // Not `exit`: the output closes only when every process that it started has gone too.
  const ended = once(child, 'close').then(([code, signal]) => code ?? signal);
  let over = false;
  let printed = '';
  const port = await new Promise((resolve, reject) => {
    const read = (bytes) => {
      printed += bytes;
      const address = /localhost:(\d+)\//.exec(printed);
      if (address) resolve(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then((how) => {
      over = true;
      reject(new Error(`${program} ended (${how}): ${printed}`));
    }, reject);
  });
  const send = (pid, signal) => {
    if (!over) process.kill(pid, signal);
    return ended;
  };
  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    logged: () => printed.split('\n').filter((line) => line.startsWith('{')),
    terminate: () => send(child.pid, 'SIGTERM'),
    pressCtrlC: () => send(-child.pid, 'SIGINT'),
    kill: () => send(-child.pid, 'SIGKILL'),
  };
}
