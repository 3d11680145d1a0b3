// Running the server as a program: the addresses on the terminal, and signals.
import { resolve } from 'node:path';
import { lanAddresses } from './addresses.ts';
import type { Invocation } from './commands/command.ts';
import { type Running, startServer } from './server.ts';

async function announce({ port, settings }: Running): Promise<void> {
  const lan = await lanAddresses(settings.HOST, port);
  const onlyLan = lan.some(({ url }) => url === `http://${settings.HOST}:${port}/`);
  const lines = [
    'Monster Trainer is running.',
    ...(onlyLan ? [] : [`  On this computer: http://localhost:${port}/`]),
    ...lan.map(({ url, adapter }, at) => (at === 0 ? `  On this network:  ${url}` : `    or by ${adapter}: ${url}`)),
    `  Games are kept in ${settings.DATABASE_URL ? 'PostgreSQL' : resolve(settings.DATA_DIR)}`,
    settings.PUBLIC_URL
      ? `  Invite links use: ${settings.PUBLIC_URL}`
      : `  For friends elsewhere, point a tunnel at port ${port} and give its address as --public-url.`,
  ];
  console.log(lines.join('\n'));
}

export async function run({ settings, parts }: Invocation): Promise<void> {
  const running = await startServer(settings(), parts);
  // A terminal's Ctrl-C arrives twice, once by way of npm, so later signals are heard and ignored.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  await announce(running);
  await signalled;
  await running.stop();
  process.exit(0);
}
