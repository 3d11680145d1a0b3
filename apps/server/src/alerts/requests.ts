// An alert as the HTTP request that each channel takes.
import { createHmac } from 'node:crypto';
import type { AlertTarget, PushedAlert } from '@monster-trainer/protocol/table';
import { encrypt, generateRequestDetails, type VapidKeys } from 'web-push';
import manifest from '../../../../package.json' with { type: 'json' };
import type { OutgoingRequest } from './post.ts';

export interface AlertMessage extends Omit<PushedAlert, 'at'> {
  /** Whom it is for: a webhook's channel may be shared. */
  name: string;
  /** When it stops being true. */
  until?: number;
}

export type Vapid = VapidKeys & { subject: string };

interface Origin {
  /** The site's public address. */
  site: string | undefined;
  vapid: Vapid | null;
}

const PUSH_SECONDS = 24 * 3600;
const SUPPRESS_EMBEDS = 1 << 2;

/** A backslash before each mark that Discord gives a meaning to, in markup, links, mentions and emoji. */
const plain = (text: string): string => text.replace(/[\\*_~`|<>@#[\]():/-]/g, '\\$&');

/** The address that Discord's app hands out names no version, and so gets v6, whose `Retry-After` is milliseconds. */
function versioned(address: string): string {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/^\/api(\/v\d)?\/webhooks\//, '/api/v10/webhooks/');
  return url.href;
}

function webhookRequest(url: string, { title, name, text, code }: AlertMessage, { site }: Origin): OutgoingRequest {
  const content = `**${plain(title)}** · ${plain(name)}: ${plain(text)}${site ? `\n${site}g/${code}` : ''}`;
  return {
    url: versioned(url),
    // Discord may block a request whose User-Agent is not of this form.
    headers: {
      'content-type': 'application/json',
      'user-agent': `DiscordBot (${site ?? manifest.name}, ${manifest.version})`,
    },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    // The address holds the webhook's token, so 401 is about the address.
    gone: [401, 404, 410],
  };
}

export function canEncryptTo({ p256dh, auth }: { p256dh: string; auth: string }): boolean {
  try {
    encrypt(p256dh, auth, 'test', 'aes128gcm');
    return true;
  } catch {
    return false;
  }
}

/** Throws if a push subscription's keys cannot be used. */
export function requestFor(target: AlertTarget, message: AlertMessage, origin: Origin, now: number): OutgoingRequest {
  if (target.channel === 'webhook') return webhookRequest(target.url, message, origin);
  if (!origin.vapid) throw new Error('Web Push is off');
  const { title, text, code, until = Number.POSITIVE_INFINITY } = message;
  const payload = JSON.stringify({ title, text, code, at: now } satisfies PushedAlert);
  const { headers, body } = generateRequestDetails({ endpoint: target.url, keys: target.keys }, payload, {
    vapidDetails: origin.vapid,
    // A service holds messages for a device that is off. It must drop one that has expired, or been overtaken.
    TTL: Math.max(0, Math.min(PUSH_SECONDS, Math.floor((until - now) / 1000))),
    // The service can read the topic, and a game's code lets people in.
    topic: createHmac('sha256', target.keys.auth).update(code).digest('hex').slice(0, 32),
  });
  return {
    url: target.url,
    headers: { ...headers, 'user-agent': `${manifest.name}/${manifest.version}` },
    body: body ?? '',
    gone: [404, 410],
  };
}
