// The addresses at which others on this network can reach the server.
import { networkInterfaces } from 'node:os';

/** `host` is the address that the server listens on: all of them, if it is not set. */
export function lanUrls(host: string | undefined, port: number): string[] {
  const everywhere = host === undefined || host === '0.0.0.0' || host === '::';
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && (everywhere || address === host))
    .map(({ address }) => `http://${address}:${port}/`);
}
