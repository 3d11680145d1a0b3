// The real server as a child process on loopback, bundled so that it starts quickly.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BundleOptions, bundle } from '../src/bundle.ts';

const SERVER_ROOT = fileURLToPath(new URL('../', import.meta.url));

/** Everyone comes from one address, and plays as fast as they can. */
export const NO_LIMITS = { MESSAGES_PER_SECOND: '1000000', REQUESTS_PER_MINUTE: '1000000', GAMES_PER_HOUR: '1000000' };

export interface Bundle {
  file: string;
  remove(): void;
}

/** The list of games that adds Sealed Bids to the shipped ones. */
export const TEST_GAMES = join(SERVER_ROOT, 'testing', 'games.ts');

/** `others` are more programs, each of which is put beside `file` under its name. */
export async function bundleServer(options: BundleOptions = {}, others: Record<string, string> = {}): Promise<Bundle> {
  // Here it finds the dependencies that it leaves out, and is as far from the built web app as its source is.
  const outDir = mkdtempSync(join(SERVER_ROOT, 'node_modules', '.server-'));
  await bundle({ main: 'src/main.ts', ...others }, outDir, options);
  writeFileSync(join(outDir, 'package.json'), '{"type":"module"}');
  return { file: join(outDir, 'main.js'), remove: () => rmSync(outDir, { recursive: true }) };
}

export interface Child {
  port: number;
  /** Its exit code, or the signal that ended it. */
  ended: Promise<number | string>;
  kill(signal: NodeJS.Signals): Promise<number | string>;
  /** The entries of its log so far. */
  logged(): object[];
  printed(): string;
}

/** Resolves once it is listening, and rejects with what it printed if it ends first. */
export function startChild(
  { file }: Pick<Bundle, 'file'>,
  settings: Record<string, string>,
  flags: string[] = [],
): Promise<Child> {
  const child = spawn(process.execPath, [file, ...flags], { env: { HOST: '127.0.0.1', PORT: '0', ...settings } });
  const orphaned = () => child.kill('SIGKILL');
  process.once('exit', orphaned);
  const ended = once(child, 'close').then(([code, signal]): number | string => {
    process.off('exit', orphaned);
    return code ?? signal;
  });
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  return new Promise((resolve, reject) => {
    let printed = '';
    const logged = () => printed.match(/^\{.*\}$/gm)?.map((line): object => JSON.parse(line)) ?? [];
    const read = (bytes: Buffer) => {
      printed += bytes;
      const port = /localhost:(\d+)\//.exec(printed)?.[1];
      if (port) resolve({ port: Number(port), ended, kill, logged, printed: () => printed });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then((how) => reject(new Error(`The server ended (${how}): ${printed.trim()}`)), reject);
  });
}
