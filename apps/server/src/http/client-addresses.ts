// Which address a request came from, when a proxy or a tunnel may stand in between.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Logger } from 'pino';
import proxyaddr from 'proxy-addr';
import { StartError } from '../settings.ts';
import { networkOf } from './network.ts';

/**
 * A tunnel that speaks HTTP writes `X-Forwarded-For`, and a raw TCP one passes on whatever a visitor wrote there. From
 * here they look alike. So until `TRUST_PROXY` says which it is, only this many addresses are believed at a time.
 */
export const UNVOUCHED = { addresses: 32, keptMs: 3_600_000 };

type Trust = (address: string, hop: number) => boolean;

function trustIn(setting: string): Trust {
  if (/^\d+$/.test(setting)) return (_, hop) => hop < Number(setting);
  try {
    return proxyaddr.compile(setting.split(',').map((entry) => entry.trim()));
  } catch {
    throw new StartError(`TRUST_PROXY=${setting}: expected a number of proxies, or their addresses`);
  }
}

export class ClientAddresses {
  readonly trusts: Trust;
  /** When each believed address was last seen, the earliest first. */
  readonly #believed = new Map<string, number>();
  #warned = false;

  constructor(
    private readonly trustProxy: string | undefined,
    private readonly log: Logger,
  ) {
    this.trusts = trustIn(trustProxy ?? 'loopback');
  }

  addressOf(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress ?? '';
    const claimed = proxyaddr(request, this.trusts);
    if (claimed === peer || this.trustProxy) return claimed;
    return isIP(claimed) && this.#believes(networkOf(claimed)) ? claimed : peer;
  }

  #believes(network: string): boolean {
    const now = performance.now();
    for (const [idle, seen] of this.#believed) {
      if (now - seen < UNVOUCHED.keptMs) break;
      this.#believed.delete(idle);
    }
    if (this.#believed.delete(network) || this.#believed.size < UNVOUCHED.addresses) {
      this.#believed.set(network, now);
      return true;
    }
    if (!this.#warned)
      this.log.warn(
        'Further visitors share one address. If a proxy here sets X-Forwarded-For, set TRUST_PROXY=loopback',
      );
    this.#warned = true;
    return false;
  }
}
