// The addresses at which others on this network can reach the server, and why it may not get the one it asked for.
import { networkInterfaces } from 'node:os';
import { defaultRoutes } from './default-route.ts';
import { type Settings, StartError } from './settings.ts';

/** The usual names of the adapters of VPNs, containers and virtual machines. */
const VIRTUAL = /^(br-|bridge|docker|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)|vpn|virtual|vmware|wsl|tailscale|zerotier/i;
/**
 * A laptop changes networks while the server runs. Reading the routes may start a program, so it is not done each time.
 */
const ROUTES_KEPT_MS = 10_000;

export interface LanUrl {
  url: string;
  adapter: string;
}

/** The likeliest to reach a friend in the same house comes first. */
export function rankedAddresses(adapters: ReturnType<typeof networkInterfaces>, routes: string[]) {
  return Object.entries(adapters)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => {
          const route = routes.findIndex((by) => by === adapter || by === address);
          const doubtful = VIRTUAL.test(adapter) || address.startsWith('169.254.');
          // Those with a default route, by its preference, and then the rest. In each group a virtual one is last.
          const rank = route < 0 ? 2 * routes.length + Number(doubtful) : route + Number(doubtful) * routes.length;
          return { adapter, address, rank };
        }),
    )
    .sort((a, b) => a.rank - b.rank);
}

let routes: { read: Promise<string[]>; until: number } | undefined;

/** `host` is the address that the server listens on: all of them, if it is not set. */
export async function lanAddresses(host: string | undefined, port: number): Promise<LanUrl[]> {
  const everywhere = host === undefined || host === '0.0.0.0' || host === '::';
  const now = performance.now();
  if (!routes || routes.until < now) routes = { read: defaultRoutes(), until: now + ROUTES_KEPT_MS };
  return rankedAddresses(networkInterfaces(), await routes.read)
    .filter(({ address }) => everywhere || address === host)
    .map(({ adapter, address }) => ({ url: `http://${address}:${port}/`, adapter }));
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
