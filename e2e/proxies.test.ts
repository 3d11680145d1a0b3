// Playing through real nginx, set up by the block in docs/deploying.md.
import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Nginx } from '../apps/server/testing/cluster/programs.ts';
import { button, firstChoice, followSuggestions, inMenu, says, twoAtTable, victory } from './support/play.ts';
import { useSite } from './support/suite.ts';

const BLOCK = /```nginx\n(.*?)```/s.exec(readFileSync(new URL('../docs/deploying.md', import.meta.url), 'utf8'))[1];

const keys = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=games.test -keyout key.pem -out certificate.pem';
execFileSync('openssl', request.split(' '), { cwd: keys, stdio: 'pipe' });
// nginx may run as another user.
for (const path of [keys, join(keys, 'key.pem')]) chmodSync(path, 0o755);
afterAll(() => rmSync(keys, { recursive: true }));

const { publicKey } = new X509Certificate(readFileSync(join(keys, 'certificate.pem')));
const fingerprint = createHash('sha256')
  .update(publicKey.export({ type: 'spki', format: 'der' }))
  .digest('base64');

const site = useSite({}, undefined, [
  '--host-resolver-rules=MAP *.test 127.0.0.1',
  '--no-proxy-server',
  `--ignore-certificate-errors-spki-list=${fingerprint}`,
]);

/** The site as it is seen at `address` through nginx, with the block's text changed by `edits`. */
async function behindNginx(address, edits = {}) {
  const nginx = await Nginx.serving((port) => {
    const local = {
      'listen 443': `listen 127.0.0.1:${port}`,
      '/etc/ssl/games': keys,
      'http://127.0.0.1:2567/': site.url,
    };
    return Object.entries({ ...local, ...edits }).reduce((text, [from, to]) => {
      expect(text).toContain(from);
      return text.replaceAll(from, () => to);
    }, BLOCK);
  });
  onTestFinished(() => nginx.close());
  const url = Object.assign(new URL(address), { port: nginx.port }).href;
  const [sockets, strays] = [[], []];
  const person = async () => {
    const page = await site.person();
    page.on('websocket', (socket) => sockets.push(socket.url()));
    page.context().on('response', (response) => {
      const inside = response.url().startsWith(url) || response.url().startsWith('blob:');
      if (!inside || response.status() >= 400) strays.push(`${response.status()} ${response.url()}`);
    });
    return page;
  };
  return { url, person, sockets, strays };
}

/** Two people meet by the invite link, one reloads, and they play until the host calls an end. */
async function playThrough(proxy) {
  const { host, friend, link } = await twoAtTable(proxy);
  expect(link.replace(/\w{6}$/, '')).toBe(`${proxy.url}g/`);
  await friend.reload();
  await firstChoice(friend).waitFor();
  await friend.locator('canvas').waitFor();
  await button(friend, 'Hint').click();
  await friend.locator('.hint b').waitFor();
  await inMenu(host, async () => {
    await button(host, 'Call the last round').click();
    await button(host, /^Yes/).click();
  });
  await Promise.all([host, friend].map((page) => followSuggestions(page)));
  for (const page of [host, friend]) await victory(page).waitFor();
  await button(friend, 'Verify the dice').click();
  await says(friend, /^All \d+ rolls/);
  expect(proxy.sockets.length).toBeGreaterThanOrEqual(3);
  expect(proxy.sockets.filter((url) => !url.startsWith(proxy.url.replace('http', 'ws')))).toEqual([]);
  expect(proxy.strays).toEqual([]);
  return { host, link };
}

test('a game is played behind TLS', async () => {
  const proxy = await behindNginx('https://games.test/', { 'location /play/': 'location /' });
  const { host } = await playThrough(proxy);
  expect(await host.locator('meta[property="og:image"]').getAttribute('content')).toBe(`${proxy.url}invite.png`);
});

test('a game is played through a tunnel, which hides its host name and its TLS from the server', async () => {
  const edits = {
    'location /play/': 'location /',
    'proxy_set_header Host $http_host;': '',
    'proxy_set_header X-Forwarded-Proto $scheme;': '',
  };
  await playThrough(await behindNginx('https://brave-otter.tunnel.test/', edits));
});

// Over plain HTTP, where a browser holds back crypto.subtle and the clipboard.
test('a game is played under a path prefix, and its replay opens there', async () => {
  const proxy = await behindNginx('http://games.test/play/', { ' ssl;': ';' });
  const { host, link } = await playThrough(proxy);
  await host.goto(`${link}/replay`);
  await button(host, 'Next move').click();
  const withoutSlash = proxy.url.slice(0, -1);
  await host.goto(withoutSlash);
  await button(host, 'Host a game').waitFor();
  expect(proxy.strays).toEqual([`301 ${withoutSlash}`]);
});
