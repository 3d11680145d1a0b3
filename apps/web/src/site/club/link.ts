// A club's link. Its key is after the `#`, which no server or proxy is sent.

export const clubAddress = (id: string, key?: string): string => `c/${id}${key ? `#${key}` : ''}`;

/** Chat apps add punctuation or words after a link, and mail breaks a long one across lines. */
export function readClubLink(text: string): { id: string; key: string | undefined } | null {
  const [, id, key] =
    /(?:^|\/)c\/([0-9a-f]{12})(?:[^#]*#([0-9a-f]{1,24}))?/.exec(text.toLowerCase().replace(/\s|%(20|0a|0d|09)/g, '')) ??
    [];
  return id ? { id, key } : null;
}
