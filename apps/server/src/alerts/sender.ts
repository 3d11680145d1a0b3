// Calling the services that carry alerts, no faster than each allows.
import type { AlertTarget } from '@monster-trainer/protocol/table';
import { generateVAPIDKeys } from 'web-push';
import type { Services } from '../services.ts';
import { isAllowed } from './hosts.ts';
import type { Outbox } from './outbox.ts';
import { type DeliveryResult, post } from './post.ts';
import { type AlertMessage, requestFor, type Vapid } from './requests.ts';

export class Sender {
  /** By address, or by origin: when each may next be called. */
  readonly #blockedUntil = new Map<string, number>();
  #vapid: Vapid | undefined;

  constructor(
    private readonly services: Services,
    private readonly outbox: Outbox,
  ) {}

  /** Null if Web Push is off. Browsers' subscriptions are bound to the keys, so they are kept with the games. */
  async vapid(): Promise<Vapid | null> {
    const { ALERT_CONTACT: subject, ALERT_HOSTS } = this.services.settings;
    if (!subject || ALERT_HOSTS.length === 0) return null;
    const make = () => JSON.stringify(generateVAPIDKeys());
    this.#vapid ??= { ...JSON.parse(await this.outbox.kept('vapid', make)), subject };
    return this.#vapid ?? null;
  }

  async send(target: AlertTarget, message: AlertMessage, now: number): Promise<DeliveryResult['is']> {
    const { PUBLIC_URL: site, ALERT_HOSTS } = this.services.settings;
    const vapid = await this.vapid();
    if (!isAllowed(target.url, ALERT_HOSTS) || (target.channel === 'push' && !vapid)) return 'refused';
    const began = performance.now();
    const { is, waitMs, everywhere } = await post(requestFor(target, message, { site, vapid }, now));
    this.services.metrics.alerts.inc({ outcome: is });
    for (const [address, until] of this.#blockedUntil) if (until <= now) this.#blockedUntil.delete(address);
    const until = now + (performance.now() - began) + waitMs;
    if (waitMs > 0) this.#blockedUntil.set(everywhere ? new URL(target.url).origin : target.url, until);
    return is;
  }

  heldUntil({ url }: AlertTarget): number {
    return Math.max(this.#blockedUntil.get(url) ?? 0, this.#blockedUntil.get(new URL(url).origin) ?? 0);
  }
}
