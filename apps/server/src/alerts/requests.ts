// An alert as the HTTP request that each channel takes.
import { createHmac } from 'node:crypto';
import type { AlertTarget, PushedAlert } from '@monster-trainer/protocol/table';
import { encrypt, generateRequestDetails, type VapidKeys } from 'web-push';
import manifest from '../../../../package.json' with { type: 'json' };
import type { OutgoingRequest } from './post.ts';

export interface AlertMessage extends Pick<PushedAlert, 'title' | 'text'> {
  /** The table that it is about. */
  code?: string;
  /** Whom it is for: a webhook's channel may be shared. */
  name?: string;
  /** When it stops being true. */
  until?: number;
  /** For a group's chat: further lines, and the Discord ids of those who are to be mentioned. */
  more?: string[];
  mentions?: string[];
}

export type Vapid = VapidKeys & { subject: string };

interface Origin {
  /** The site's public address. */
  site: string | undefined;
  /** That address is temporary, so it may not be the one at which a browser subscribed. */
  moving?: boolean;
  vapid: Vapid;
}

const PUSH_SECONDS = 24 * 3600;
const SUPPRESS_EMBEDS = 1 << 2;
/** Discord refuses more. The mentions of one post take at most half of it. */
const MOST_CHARACTERS = 2000;
const MOST_MENTIONS = 40;

/** A backslash before each mark that Discord gives a meaning to, in markup, links, mentions and emoji. */
const plain = (text: string): string => text.replace(/[\\*_~`|<>@#[\]():/-]/g, '\\$&');

/** The address that Discord's app hands out names no version, and so gets v6, whose `Retry-After` is milliseconds. */
function versioned(address: string): string {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/^\/api(\/v\d)?\/webhooks\//, '/api/v10/webhooks/');
  return url.href;
}

/** The text gives way, so that the mentions and the link always fit. */
function contentOf({ title, name, text, more = [], code, mentions }: AlertMessage, users: string[], site?: string) {
  // A player knows their own game. A group may not, and with no link its code is the way in.
  const link = code && (site ? `${site}g/${code}` : mentions && `Game code: ${code}`);
  const end = [users.map((id) => `<@${id}>`).join(' '), link].flatMap((line) => (line ? `\n${line}` : [])).join('');
  const whole = [`**${plain(title)}**${name ? ` · ${plain(name)}` : ''}: ${plain(text)}`, ...more.map(plain)].join(
    '\n',
  );
  const room = MOST_CHARACTERS - end.length;
  return (whole.length <= room ? whole : `${whole.slice(0, room - 1).toWellFormed()}…`) + end;
}

function webhookRequest(url: string, message: AlertMessage, { site }: Origin): OutgoingRequest {
  const users = message.mentions?.slice(0, MOST_MENTIONS) ?? [];
  return {
    url: versioned(url),
    // Discord may block a request whose User-Agent is not of this form.
    headers: {
      'content-type': 'application/json',
      'user-agent': `DiscordBot (${site ?? manifest.name}, ${manifest.version})`,
    },
    body: JSON.stringify({
      content: contentOf(message, users, site),
      allowed_mentions: { parse: [], ...(users.length > 0 && { users }) },
      flags: SUPPRESS_EMBEDS,
    }),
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
  const { title, text, code = '', until = Number.POSITIVE_INFINITY } = message;
  const payload = JSON.stringify({
    title,
    text,
    code,
    at: now,
    site: origin.moving ? origin.site : undefined,
  } satisfies PushedAlert);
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
