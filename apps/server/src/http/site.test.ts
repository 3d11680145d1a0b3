import { expect, test, vi } from 'vitest';
import { readSettings } from '../settings.ts';
import { siteFor } from './site.ts';

const LAN = vi.hoisted(() =>
  ['203.0.113.9', '192.168.1.20', '10.8.0.2'].map((address, n) => ({
    url: `http://${address}:2567/`,
    adapter: `eth${n}`,
  })),
);
vi.mock('../addresses.ts', () => ({ lanAddresses: async () => LAN }));

const ask = (headers, remoteAddress = '::ffff:127.0.0.1', env = {}) =>
  siteFor(
    { settings: readSettings({}), address: { url: env.PUBLIC_URL, temporary: false } },
    { headers, socket: { remoteAddress } },
  );

test('a browser on the server’s computer is told its private addresses, and never a public one', async () => {
  expect(await ask({ host: 'localhost:2567' })).toEqual({
    publicUrl: null,
    temporary: false,
    lanUrl: LAN[1].url,
    lanUrls: LAN.slice(1),
  });
});

test.each([
  ['through a raw tunnel', [{ host: 'tunnel.example:40123' }]],
  ['through a proxy', [{ host: 'localhost', 'x-forwarded-for': '127.0.0.1' }]],
  ['on another computer', [{ host: 'localhost' }, '192.168.1.9']],
  ['of a site with a public address', [{ host: 'localhost' }, '::1', { PUBLIC_URL: 'https://example.org' }]],
])('a visitor %s is told no address of the network', async (_, how) => {
  expect(await ask(...how)).toMatchObject({ lanUrl: null, lanUrls: [] });
});
