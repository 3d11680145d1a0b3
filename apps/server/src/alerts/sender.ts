// Calling the services that carry alerts, no faster than each allows.
import type { AlertTarget } from '@monster-trainer/protocol/table';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Services } from '../services.ts';
import { isAllowed } from './hosts.ts';
import type { Outbox } from './outbox.ts';
import { type DeliveryResult, post } from './post.ts';
import { type AlertMessage, requestFor, type Vapid } from './requests.ts';

/** Push services want a contact of the right form, and this domain is reserved, so that it is nobody's. */
const NO_CONTACT = 'mailto:operator@example.org';

export class Sender {
  /** By address, or by origin: when each may next be called. */
  readonly #blockedUntil = new Map<string, number>();
  #keys: VapidKeys | undefined;

  constructor(
    private readonly services: Services,
    private readonly outbox: Outbox,
  ) {}

  /** Null if alerts are off. Browsers' subscriptions are bound to the keys, so they are kept with the games. */
  async vapid(): Promise<Vapid | null> {
    const { settings, address } = this.services;
    if (settings.ALERT_HOSTS.length === 0) return null;
    const keys: VapidKeys =
      this.#keys ?? JSON.parse(await this.outbox.kept('vapid', () => JSON.stringify(generateVAPIDKeys())));
    this.#keys = keys;
    return {
      ...keys,
      subject: settings.ALERT_CONTACT ?? (address.url?.startsWith('https:') ? address.url : NO_CONTACT),
    };
  }

  async send(target: AlertTarget, message: AlertMessage, now: number): Promise<DeliveryResult['is']> {
    const { settings, address } = this.services;
    const vapid = await this.vapid();
    if (!vapid || !isAllowed(target.url, settings.ALERT_HOSTS)) return 'refused';
    const origin = { site: address.url, moving: address.temporary, vapid };
    const began = performance.now();
    const { is, waitMs, everywhere } = await post(requestFor(target, message, origin, now));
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
