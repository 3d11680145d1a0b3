// Alerts: what a player may ask to be told of while they are away, and where.
import * as z from 'zod';
import { LONGEST_ADDRESS } from './alerts-address.ts';
import { token } from './requests.ts';

export { NOT_A_DISCORD_ID, NOT_AN_ADDRESS, readAddress, readDiscordId, WHERE_TO_COPY } from './alerts-address.ts';

export const ALERT_KINDS = [
  'turn',
  'month',
  'deadline',
  'beacon',
  'party',
  'letter',
  'mention',
  'ruling',
  'desk',
] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

const base64url = (length: number) => z.string().regex(new RegExp(`^[\\w-]{${length}}=*$`));

/** The route reads a webhook's address itself, so as to answer a mistyped one in a sentence. */
const webhook = z.object({ channel: z.literal('webhook'), url: z.string() });
const push = z.object({
  channel: z.literal('push'),
  url: z.url({ protocol: /^https?$/i }).max(LONGEST_ADDRESS),
  keys: z.object({ p256dh: base64url(87), auth: base64url(22) }),
});
const target = z.discriminatedUnion('channel', [webhook, push]);

export type AlertTarget = z.output<typeof target>;
export type Channel = AlertTarget['channel'];

/** With no change in it, it only asks. A browser with a profile needs no token. */
export const alertsBody = z.object({
  token: token.optional(),
  add: target.optional(),
  remove: z.enum(['push', 'webhook']).optional(),
  kinds: z.array(z.enum(ALERT_KINDS)).max(ALERT_KINDS.length).optional(),
});

export type AlertsChange = z.input<typeof alertsBody>;

/** From a service worker whose browser has replaced its subscription. Knowing the old one is the proof of owning it. */
export const pushRenewalBody = z.object({ old: push, renewed: push });

/**
 * `gone` and `signedOut` (of the device that added it) turn the channel off. After `denied` (the service turned the
 * server down) and `undelivered` it stays on.
 */
export type AlertFailure = 'gone' | 'signedOut' | 'denied' | 'undelivered';

export interface AlertsStatus {
  /** The hosts to which the operator allows alerts. */
  hosts: string[];
  /** The server's VAPID key, or null if alerts are off. */
  pushKey: string | null;
  kinds: AlertKind[];
  /** The host of each channel that is on. A webhook's address is a secret, and is never sent back. */
  on: Partial<Record<Channel, string>>;
  /** Each channel that has stopped, or whose last alert did not arrive. Adding or removing the channel clears it. */
  failures: Partial<Record<Channel, AlertFailure>>;
  /** For a profile, whose `push` is that of the device that asks: how many of its others are notified. */
  otherDevices?: number;
}

export const POST_KINDS = ['invitation', 'result', 'gazette', 'beacon'] as const;
export type PostKind = (typeof POST_KINDS)[number];

/** With no change in it, it only asks. Null takes a webhook or a mention away. */
export const groupChatBody = z.object({
  token: token.optional(),
  webhook: z.string().nullable().optional(),
  kinds: z.array(z.enum(POST_KINDS)).max(POST_KINDS.length).optional(),
  mention: z.string().nullable().optional(),
});

export type GroupChatChange = z.input<typeof groupChatBody>;

export interface GroupChatStatus {
  hosts: string[];
  /** The host of its webhook, if that is on. The address is a secret, and is never sent back. */
  on: string | null;
  failure: AlertFailure | null;
  kinds: PostKind[];
  /** Whether whoever asks may change the webhook and the kinds. */
  maySet: boolean;
  /** The Discord id by which they have asked to be mentioned. */
  mention: string | null;
  /** The table is a club's, and is posted to the club's chat. */
  throughClub?: true;
}

/** The payload of a Web Push message. */
export interface PushedAlert {
  title: string;
  text: string;
  /** Empty if it is about no table. */
  code: string;
  /** Where the site is now, if its address is temporary. */
  site?: string;
  /** When it was sent. A device that was off gets it later. */
  at: number;
}
