// Alerts: what a player may ask to be told of while they are away, and where.
import * as z from 'zod';
import { token } from './requests.ts';

export const ALERT_KINDS = ['turn', 'month', 'deadline', 'beacon'] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

const address = z
  .string()
  .trim()
  .max(2000)
  .pipe(z.url({ protocol: /^https?$/i }));
const base64url = (length: number) => z.string().regex(new RegExp(`^[\\w-]{${length}}=*$`));

const target = z.discriminatedUnion('channel', [
  z.object({ channel: z.literal('webhook'), url: address }),
  z.object({
    channel: z.literal('push'),
    url: address,
    keys: z.object({ p256dh: base64url(87), auth: base64url(22) }),
  }),
]);

export type AlertTarget = z.output<typeof target>;
export type Channel = AlertTarget['channel'];

/** With nothing but the token, it only asks. */
export const alertsBody = z.object({
  token,
  add: target.optional(),
  remove: z.enum(['push', 'webhook']).optional(),
  kinds: z.array(z.enum(ALERT_KINDS)).max(ALERT_KINDS.length).optional(),
});

export type AlertsChange = z.input<typeof alertsBody>;

export interface AlertsStatus {
  /** The hosts to which the operator allows alerts. */
  hosts: string[];
  /** The server's VAPID key, or null if Web Push is off. */
  pushKey: string | null;
  kinds: AlertKind[];
  /** The host of each channel that is on. A webhook's address is a secret, and is never sent back. */
  on: Partial<Record<Channel, string>>;
}

/** The payload of a Web Push message. */
export interface PushedAlert {
  title: string;
  text: string;
  code: string;
}
