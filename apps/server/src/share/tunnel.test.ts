// The server as a program, with a stand-in as the only cloudflared on its PATH.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, expect, test } from 'vitest';
import { bundleServer, startChild } from '../../testing/child.ts';
import { installStandIn } from '../../testing/cloudflared.ts';
import { eventually } from '../../testing/eventually.ts';
import { readSettings } from '../settings.ts';
import { behindTunnel } from './tunnel.ts';

const bundle = await bundleServer();
const scratch = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
const servers = [];
afterAll(async () => {
  await Promise.all(servers.map((server) => server.kill('SIGTERM')));
  bundle.remove();
  rmSync(scratch, { recursive: true });
});

async function share({ installed = true, flags = [], ...settings } = {}) {
  const folder = mkdtempSync(join(scratch, 'run-'));
  const env = { ...(installed ? installStandIn(folder) : { PATH: folder }), DATA_DIR: folder, ...settings };
  const server = await startChild(bundle, env, ['--share', ...flags]);
  servers.push(server);
  const api = (path, headers) => fetch(`http://127.0.0.1:${server.port}/api/${path}`, { headers });
  /** Waits until the address of that run has been printed. */
  async function run(number) {
    const url = `https://stand-in-${number}.trycloudflare.com/`;
    await eventually(() => expect(server.printed()).toContain(`Friends anywhere can open: ${url}`));
    return { url, ...JSON.parse(readFileSync(env.STAND_IN_RUNS, 'utf8').split('\n')[number - 1]) };
  }
  return { ...server, api, run };
}

const expectGone = (pid) => eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));

test('the public link is printed with its QR code and used in invites, and the tunnel stops with the server', async () => {
  const server = await share({ PUBLIC_URL: 'https://old.example/' });
  const { url, args, pid } = await server.run(1);
  expect(args.join(' ')).toMatch(new RegExp(`^tunnel .*--no-autoupdate .*--url http://127.0.0.1:${server.port}$`));
  expect(server.printed().replace(/^ {2}/gm, '')).toContain(renderUnicodeCompact(url, { border: 2 }));
  expect(await (await server.api('site')).json()).toMatchObject({ publicUrl: url, temporary: true });
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

// Each of these waits once, for the shortest pause or for the keeper's patience, so they wait together.
test.concurrent('a tunnel that cannot be had is asked for again', async () => {
  const server = await share({ STAND_IN_PLAN: 'offline' });
  await server.run(2);
  expect(server.printed()).toContain('The tunnel is down (failed to request quick Tunnel');
  expect(server.printed()).not.toContain('open: https://api.');
});

test.concurrent('a tunnel that is disowned is started again, and invites follow it', async () => {
  const server = await share();
  const first = await server.run(1);
  process.kill(first.pid, 'SIGUSR2');
  await expectGone(first.pid);
  const { url } = await server.run(2);
  expect((await (await server.api('site')).json()).publicUrl).toBe(url);
});

test.concurrent('no tunnel outlives its keeper', async () => {
  const server = await share();
  const first = await server.run(1);
  process.kill(first.keeper, 'SIGKILL');
  await expectGone(first.pid);
  await server.run(2);
});

test.concurrent('nor a server that is killed outright, even if it ignores SIGTERM', async () => {
  const server = await share({ STAND_IN_PLAN: 'stubborn' });
  const { pid } = await server.run(1);
  await server.kill('SIGKILL');
  await expectGone(pid);
});

test('each visitor has limits of their own, whatever they claim to be', async () => {
  const server = await share({ GUESSES_PER_HOUR: '1' });
  const guess = async (from) => (await server.api('games/CFH234', { 'x-forwarded-for': from })).status;
  for (let visitor = 1; visitor <= 40; visitor++) expect(await guess(`203.0.113.${visitor}`)).toBe(404);
  expect(await guess('198.51.100.1, 127.0.0.1,203.0.113.40')).toBe(429);
});

test.each([
  ['none', 'loopback,192.0.2.5'],
  ['10.0.0.1', '10.0.0.1,loopback,192.0.2.5'],
  ['2', '2'],
])('with TRUST_PROXY=%s the tunnel is believed too', (TRUST_PROXY, trusted) => {
  expect(behindTunnel(readSettings({ TRUST_PROXY }), '192.0.2.5').TRUST_PROXY).toBe(trusted);
});

test('without cloudflared, the server says how to get it', async () => {
  const server = await share({ installed: false });
  expect(await server.ended).toBe(1);
  expect(server.printed()).toContain('brew install cloudflared');
});

test('--share and --public-url are not taken together', () =>
  expect(share({ flags: ['--public-url', 'https://games.example/'] })).rejects.toThrow('Leave out one of them'));
