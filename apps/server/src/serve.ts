// Running the server as a program: settings from the environment, the addresses on the terminal, and signals.
import { lanUrls } from './addresses.ts';
import { type Parts, type Running, startServer } from './server.ts';
import { readSettings, StartError } from './settings.ts';

function announce({ port, settings }: Running): void {
  const lines = [
    'Monster Trainer is running.',
    `  On this computer: http://localhost:${port}/`,
    ...lanUrls(settings.HOST, port).map((url) => `  On this network:  ${url}`),
    settings.PUBLIC_URL
      ? `  Invite links use: ${settings.PUBLIC_URL}`
      : '  For friends elsewhere, see "Playing with remote friends" in the README.',
  ];
  console.log(lines.join('\n'));
}

export async function serve(parts?: Parts): Promise<void> {
  try {
    const running = await startServer(readSettings(process.env), parts);
    // A terminal's Ctrl-C arrives twice, once by way of npm, so later signals are heard and ignored.
    const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    announce(running);
    await signalled;
    await running.stop();
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartError ? error.message : error);
    process.exit(1);
  }
}
