// Taking on an address. A first message shows that it works, and keeps a mistyped one from being stored.
import { type AlertTarget, NOT_AN_ADDRESS, readAddress, WHERE_TO_COPY } from '@monster-trainer/protocol/table';
import type { Request } from 'express';
import { RateLimit } from '../http/rate-limit.ts';
import { HttpRefusal } from '../http/refusal.ts';
import { hostOf, isAllowed, wordHosts } from './hosts.ts';
import type { DeliveryResult } from './post.ts';
import type { AlertMessage } from './requests.ts';
import type { Sender } from './sender.ts';

export const SUBSCRIPTIONS_PER_HOUR = 60;

function asTyped(target: AlertTarget): AlertTarget {
  if (target.channel === 'push') return target;
  const url = readAddress(target.url);
  if (!url) throw new HttpRefusal('badRequest', NOT_AN_ADDRESS);
  return { ...target, url };
}

function whyNotGreeted({ channel, url }: AlertTarget, is: Exclude<DeliveryResult['is'], 'sent'>): HttpRefusal {
  const host = hostOf(url);
  if (is === 'retry' || is === 'unknown')
    return new HttpRefusal('unavailable', `${host} did not answer. Try again in a moment.`);
  if (is === 'denied')
    return new HttpRefusal('unavailable', `${host} will not take alerts from this server. Tell whoever runs it.`);
  const advice = channel === 'webhook' ? 'Check the address.' : 'Try again.';
  return new HttpRefusal('badRequest', `${host} turned the alert down. ${advice}`);
}

/** A message's link or a channel's is the likeliest mistake, and is at a host that is allowed. */
function whyNotAllowed(url: string, origins: string[]): string {
  if (origins.includes(new URL(url).origin)) return `That is not a webhook’s address. ${WHERE_TO_COPY}`;
  const allowed = origins.length > 0 ? `only to ${wordHosts(origins)}` : 'nowhere: its operator has turned them off';
  return `That address is at ${hostOf(url)}, and this server sends alerts ${allowed}.`;
}

export class Greeter {
  readonly #subscribing = new RateLimit(SUBSCRIPTIONS_PER_HOUR, 3600, 'tooManyRequests');

  constructor(
    private readonly origins: string[],
    private readonly sender: Sender,
  ) {}

  get hosts(): string[] {
    return this.origins.map(hostOf);
  }

  /** Resolves to the target as it is to be stored, once its service has taken the message. */
  async greet(request: Request, typed: AlertTarget, message: AlertMessage): Promise<AlertTarget> {
    const target = asTyped(typed);
    await this.#subscribing.spend(request);
    if (!isAllowed(target.url, this.origins))
      throw new HttpRefusal('badRequest', whyNotAllowed(target.url, this.origins));
    const now = Date.now();
    if (this.sender.heldUntil(target) > now)
      throw new HttpRefusal('unavailable', `${hostOf(target.url)} is busy. Try again in a moment.`);
    const is = await this.sender.send(target, message, now).catch(() => {
      throw new HttpRefusal('badRequest', 'The keys of that subscription cannot be used.');
    });
    if (is !== 'sent') throw whyNotGreeted(target, is);
    return target;
  }
}
