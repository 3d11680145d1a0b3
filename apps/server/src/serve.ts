// Running the server as a program: the addresses on the terminal, and signals.
import { resolve } from 'node:path';
import { lanAddresses } from './addresses.ts';
import type { Invocation } from './commands/command.ts';
import { type Running, startServer } from './server.ts';
import type { SiteAddress } from './services.ts';
import { StartError } from './settings.ts';
import { behindTunnel, keepTunnel, ownAddress } from './share/tunnel.ts';

function wordAddress({ url, temporary }: SiteAddress): string {
  if (temporary) return 'Asking cloudflared for a public address…';
  return url ? `Invite links use: ${url}` : 'For friends elsewhere, start it with --share.';
}

async function announce({ port, settings, address }: Running): Promise<void> {
  const lan = await lanAddresses(settings.HOST, port);
  const onlyLan = lan.some(({ url }) => url === `http://${settings.HOST}:${port}/`);
  const lines = [
    'Monster Trainer is running.',
    ...(onlyLan ? [] : [`  On this computer: http://localhost:${port}/`]),
    ...lan.map(({ url, adapter }, at) => (at === 0 ? `  On this network:  ${url}` : `    or by ${adapter}: ${url}`)),
    `  Games are kept in ${settings.DATABASE_URL ? 'PostgreSQL' : resolve(settings.DATA_DIR)}`,
    `  ${wordAddress(address)}`,
  ];
  console.log(lines.join('\n'));
}

export async function run({ settings: read, flags, parts }: Invocation): Promise<void> {
  if (flags.share && flags['public-url'])
    throw new StartError('--share makes an address of its own, and --public-url names another. Leave out one of them.');
  const settings = read();
  const own = flags.share && (await ownAddress(settings.HOST));
  const running = await (own
    ? startServer(behindTunnel(settings, own), { ...parts, address: { url: undefined, temporary: true } })
    : startServer(settings, parts));
  // A terminal's Ctrl-C arrives twice, once by way of npm, so later signals are heard and ignored.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  await announce(running);
  const stopping = new AbortController();
  const tunnel = own ? keepTunnel(own, running.port, running.address, stopping.signal) : null;
  try {
    await Promise.race([signalled, tunnel ?? signalled]);
  } finally {
    // cloudflared lets what is open finish, so the pages still hear that the server is stopping.
    stopping.abort();
    await running.stop();
    await tunnel;
  }
  process.exit(0);
}
