// An alert as the HTTP request that each channel takes.
import type { AlertTarget, PushedAlert } from '@monster-trainer/protocol';
import { generateRequestDetails, type VapidKeys } from 'web-push';

export interface Note extends PushedAlert {
  /** Whom it is for: a webhook's channel may be shared. */
  name: string;
  link: string | null;
}

export type Vapid = VapidKeys & { subject: string };

const PUSH_SECONDS = 24 * 3600;
const SUPPRESS_EMBEDS = 1 << 2;

/** A backslash before each mark that Discord gives a meaning to, in markup, links, mentions and emoji. */
const plain = (text: string): string => text.replace(/[\\*_~`|<>@#[\]():/-]/g, '\\$&');

function webhookRequest({ title, name, text, link }: Note): RequestInit {
  const content = `**${plain(title)}** · ${plain(name)}: ${plain(text)}${link ? `\n${link}` : ''}`;
  return {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  };
}

export function requestFor(target: AlertTarget, note: Note, vapid: Vapid | null): RequestInit {
  if (target.channel === 'webhook') return webhookRequest(note);
  if (!vapid) throw new Error('Web Push is off');
  const payload = JSON.stringify({ title: note.title, text: note.text, code: note.code } satisfies PushedAlert);
  const { headers, body } = generateRequestDetails({ endpoint: target.url, keys: target.keys }, payload, {
    vapidDetails: vapid,
    TTL: PUSH_SECONDS,
  });
  return { headers, body: body && new Uint8Array(body) };
}
