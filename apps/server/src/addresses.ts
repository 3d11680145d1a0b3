// The addresses at which others on this network can reach the server, and why it may not get the one it asked for.
import { networkInterfaces } from 'node:os';
import { type Settings, StartError } from './settings.ts';

/** `host` is the address that the server listens on: all of them, if it is not set. */
export function lanUrls(host: string | undefined, port: number): string[] {
  const everywhere = host === undefined || host === '0.0.0.0' || host === '::';
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && (everywhere || address === host))
    .map(({ address }) => `http://${address}:${port}/`);
}

export function cannotListen({ code, syscall, message }: NodeJS.ErrnoException, { PORT, HOST }: Settings): StartError {
  if (syscall === 'getaddrinfo' || code === 'EADDRNOTAVAIL')
    return new StartError(
      `Cannot listen on ${HOST}: it is no address of this computer; change HOST or --host, or leave it out`,
    );
  const why =
    code === 'EADDRINUSE'
      ? 'another program is using it; set PORT or --port to a free one'
      : code === 'EACCES'
        ? 'this user may not; set PORT or --port to one above 1023'
        : message;
  return new StartError(`Cannot listen on port ${PORT}: ${why}`);
}
