// `--share`: keeping a public tunnel to this server open, and telling the terminal its address.
import { lookup } from 'node:dns/promises';
import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { renderUnicodeCompact } from 'uqr';
import type { SiteAddress } from '../services.ts';
import { type Settings, StartError } from '../settings.ts';
import { runCloudflared, type TunnelEnd } from './cloudflared.ts';

/** The pauses before each new try. Cloudflare refuses those who ask for tunnels too often. */
const RETRY_SECONDS = [1, 5, 15, 60, 300];
/** A tunnel that lasted this long was working, so the next failure starts from the shortest pause. */
const STEADY_MS = 60_000;
/** cloudflared gives up asking for an address after 15 s, so one that has said nothing by now is stuck. */
const ADDRESS_PATIENCE_MS = 45_000;
const CONNECTION_PATIENCE_MS = 5000;

const HOW_TO_GET = `--share needs cloudflared, Cloudflare's free tunnel program, and there is none on PATH. It needs no account.
  macOS:   brew install cloudflared
  Windows: winget install --id Cloudflare.cloudflared
  Linux:   https://github.com/cloudflare/cloudflared/releases has packages and single files
Install it, open a new terminal, and run this command again.`;

/** The address by which a program on this computer reaches the server, and which the server then sees it at. */
export async function ownAddress(host: string | undefined): Promise<string> {
  if (host === undefined || host === '0.0.0.0' || host === '::') return '127.0.0.1';
  // Listening will fail on such a name too, and say why.
  return (await lookup(host).catch(() => ({ address: '127.0.0.1' }))).address;
}

/**
 * Cloudflare adds each visitor's address to the end of `X-Forwarded-For`. Unless the tunnel is believed, they would all
 * share one address and its limits. A number of proxies counts the tunnel already.
 */
export function behindTunnel(settings: Settings, own: string): Settings {
  const { TRUST_PROXY: given = '0' } = settings;
  const trusted = Number(given) > 0 ? [given] : [...(Number(given) === 0 ? [] : [given]), 'loopback', own];
  return { ...settings, PUBLIC_URL: undefined, TRUST_PROXY: trusted.join(',') };
}

function invitation(url: string): string {
  // The blocks are the light squares, so their colour is fixed: on a light terminal the code would be a negative.
  const colour = (line: string) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line);
  return [
    '',
    `Friends anywhere can open: ${url}`,
    '',
    ...renderUnicodeCompact(url, { border: 2 })
      .split('\n')
      .map((line) => `  ${colour(line)}`),
    '',
    'Invite links use this address. It may take a moment to work, and it changes whenever the tunnel starts again.',
    'A campaign, a club or the installed app needs one that lasts: see "A lasting address" in docs/deploying.md.',
  ].join('\n');
}

async function runOnce(origin: string, address: SiteAddress, stopping: AbortSignal): Promise<TunnelEnd> {
  let doubted = false;
  const doubt = () => {
    doubted = true;
    console.log(
      `${invitation(address.url ?? '')}\nThe tunnel has not connected yet. A firewall must let port 7844 out.`,
    );
  };
  const run = runCloudflared(origin, {
    onAddress(url) {
      address.url = url;
      clearTimeout(patience);
      patience = setTimeout(doubt, CONNECTION_PATIENCE_MS);
    },
    onConnected() {
      if (!address.url) return;
      clearTimeout(patience);
      console.log(doubted ? 'The tunnel has connected.' : invitation(address.url));
    },
  });
  let patience = setTimeout(run.stop, ADDRESS_PATIENCE_MS);
  stopping.addEventListener('abort', run.stop);
  const end = await run.ended;
  stopping.removeEventListener('abort', run.stop);
  clearTimeout(patience);
  address.url = undefined;
  return end;
}

/** Resolves once `stopping` has ended the tunnel. It throws if cloudflared cannot be run in the first place. */
export async function keepTunnel(own: string, port: number, address: SiteAddress, stopping: AbortSignal) {
  const origin = `http://${isIPv6(own) ? `[${own}]` : own}:${port}`;
  for (let runs = 0, failures = 0; !stopping.aborted; runs++) {
    const began = performance.now();
    const { failure, complaint } = await runOnce(origin, address, stopping);
    if (stopping.aborted) return;
    if (failure && runs === 0)
      throw new StartError(failure === 'ENOENT' ? HOW_TO_GET : `The cloudflared on PATH cannot be run (${failure}).`);
    if (performance.now() - began > STEADY_MS) failures = 0;
    const seconds = RETRY_SECONDS[Math.min(failures++, RETRY_SECONDS.length - 1)] ?? 0;
    const why = failure ?? complaint;
    console.log(
      `The tunnel is down${why ? ` (${why})` : ''}. Games are safe. Asking for a new address in ${seconds} s.`,
    );
    await sleep(seconds * 1000, null, { signal: stopping }).catch(() => {});
  }
}
