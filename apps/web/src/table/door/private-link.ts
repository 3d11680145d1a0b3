// A private link carries its secret after the `#`, which no server or proxy is sent.

const KINDS = ['seat', 'claim', 'device', 'app'] as const;

export interface PrivateLink {
  kind: (typeof KINDS)[number];
  /** Null if the link was cut short or changed on its way. */
  secret: string | null;
}

/** Chat apps add punctuation after a link, and mail breaks a long one across lines. */
export function readPrivateLink(hash: string): PrivateLink | null {
  const text = hash
    .toLowerCase()
    .replace(/%(20|0a|0d|09)/g, '')
    .replace('%3d', '=');
  const kind = KINDS.find((kind) => text.startsWith(`${kind}=`) || (text !== '' && kind.startsWith(text)));
  return kind ? { kind, secret: /^\w+=([0-9a-f]{64})/.exec(text)?.[1] ?? null } : null;
}
