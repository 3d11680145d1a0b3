// The hosts to which the operator allows alerts. Players supply the addresses, so nothing else is ever called.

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
  return origins.some((origin) => {
    const { protocol, hostname, port } = new URL(origin);
    const named = hostname.startsWith('*.') ? url.hostname.endsWith(hostname.slice(1)) : url.hostname === hostname;
    return named && url.protocol === protocol && url.port === port;
  });
}
