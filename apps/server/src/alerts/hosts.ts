// The hosts to which alerts are allowed. Players supply the addresses, so nothing else is ever called.

const DISCORD = ['discord.com', 'ptb.discord.com', 'canary.discord.com', 'discordapp.com'];
/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_SERVICES = ['fcm.googleapis.com', '*.push.services.mozilla.com', '*.push.apple.com', '*.notify.windows.com'];

/** Allowed unless the operator says `none`. */
export const USUAL_ORIGINS = [...DISCORD, ...PUSH_SERVICES].map((host) => `https://${host}`);

/** Discord bans an address that makes too many bad requests, so nothing there is called but a webhook. */
const DISCORD_WEBHOOK = /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/;

export const hostOf = (address: string): string => new URL(address).host;

export function wordHosts(origins: string[]): string {
  const usual = USUAL_ORIGINS.every((origin) => origins.includes(origin));
  const named = origins.filter((origin) => !usual || !USUAL_ORIGINS.includes(origin)).map(hostOf);
  return new Intl.ListFormat('en-GB').format([...(usual ? ['Discord', 'browsers’ push services'] : []), ...named]);
}

/** Reads `discord.com`, `*.notify.windows.com` or `http://127.0.0.1:8080` as an origin. Null if it is none of those. */
export function originOf(entry: string): string | null {
  const text = /^https?:\/\//i.test(entry) ? entry : `https://${entry}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  const plain = url && url.href === `${url.origin}/` && /^(\*\.)?[^*]+$/.test(url.hostname);
  return plain ? url.origin : null;
}

export function isAllowed(address: string, origins: string[]): boolean {
  const url = new URL(address);
  if (url.username || url.password) return false;
  if (DISCORD.includes(url.hostname) && !DISCORD_WEBHOOK.test(url.pathname)) return false;
  return origins.some((origin) => {
    const { protocol, hostname, port } = new URL(origin);
    const named = hostname.startsWith('*.') ? url.hostname.endsWith(hostname.slice(1)) : url.hostname === hostname;
    return named && url.protocol === protocol && url.port === port;
  });
}
