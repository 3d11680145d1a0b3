// Sending the alerts that are due: each at most once, and only while it is true.
import type { AlertFailure } from '@monster-trainer/protocol/table';
import { OutageLogger } from '../log.ts';
import type { Services } from '../services.ts';
import { isUnreadable } from '../store/saves.ts';
import type { Delivery, StoredGame } from './delivery.ts';
import { GROUP } from './group/chats.ts';
import { groupDelivery } from './group/posting.ts';
import { type Alert, addresseeAt } from './occasion.ts';
import { Outbox, type QueuedAlert } from './outbox.ts';
import { personalDelivery } from './personal.ts';
import type { DeliveryResult } from './post.ts';
import { Sender } from './sender.ts';
import { amend, destinationsAt, type StoredSubscription } from './subscriptions.ts';

const ROUND_MS = 1000;
/** The pauses before each further try, unless the service asks for longer. */
export const RETRY_MS = [2000, 10_000, 60_000, 600_000, 3_600_000];
/** Under Discord's 50 a second from one address. */
const SENDS_A_ROUND = 40;

const isPersonal = (queued: QueuedAlert): queued is QueuedAlert<Alert> => queued.alert.person !== GROUP;

/** What a subscription records of its last alert. */
const FAILURES: Record<DeliveryResult['is'], AlertFailure | undefined> = {
  sent: undefined,
  unknown: undefined,
  retry: 'undelivered',
  refused: 'undelivered',
  denied: 'denied',
  gone: 'gone',
};

/** Sent on a player's other channel. The key is the channel that is gone. */
const TURNED_OFF = {
  push: 'Your device no longer takes notifications, so they are off. You can turn them on again under Alerts.',
  webhook: 'Your webhook no longer exists, so alerts to it are off. You can add another under Alerts.',
};

/** The time, and the games as they stand, for one round. A slow service can make a round last a while. */
interface Round {
  now(): number;
  game(code: string): Promise<StoredGame | null>;
}

export class AlertDispatcher {
  readonly outbox: Outbox;
  readonly sender: Sender;
  readonly #timer: NodeJS.Timeout | undefined;
  readonly #outageLog: OutageLogger;
  #round: Promise<void> | null = null;

  constructor(private readonly services: Services) {
    this.outbox = new Outbox(services.store.db);
    this.sender = new Sender(services, this.outbox);
    this.#outageLog = new OutageLogger(services.log, 'Alerts could not be sent', 'Alerts can be sent again');
    if (services.settings.ALERT_HOSTS.length === 0) return;
    this.#timer = setInterval(() => this.#round || this.deliver(Date.now()), ROUND_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
  }

  /** One round, after any that is under way. */
  deliver(now: number): Promise<void> {
    const round = Promise.resolve(this.#round)
      .then(() => this.#deliver(this.#roundFrom(now)))
      .then(this.#outageLog.worked, this.#outageLog.failed)
      .finally(() => {
        if (this.#round === round) this.#round = null;
      });
    this.#round = round;
    return round;
  }

  /** Null if it is deleted or unreadable. Any other error is thrown, so that its alerts are kept for a later round. */
  async gameAt(code: string): Promise<StoredGame | null> {
    const { store, registry } = this.services;
    const loaded = await store.load(code).catch((error: unknown) => {
      if (!isUnreadable(error)) throw error;
    });
    const game = loaded && registry.get(loaded.table.ruleset);
    return loaded && game ? { table: loaded.table, game } : null;
  }

  #roundFrom(start: number): Round {
    const began = performance.now();
    const now = () => start + Math.floor(performance.now() - began);
    const read = new Map<string, { at: number; game: Promise<StoredGame | null> }>();
    const game = (code: string) => {
      const known = read.get(code);
      if (known && now() - known.at < ROUND_MS) return known.game;
      const game = this.gameAt(code);
      read.set(code, { at: now(), game });
      return game;
    };
    return { now, game };
  }

  async #deliver(round: Round): Promise<void> {
    // Each address has its own queue, so that a slow one delays no other.
    const queues = new Map<string, Promise<void>>();
    const faults: unknown[] = [];
    let sends = 0;
    try {
      for (const queued of await this.outbox.due(round.now())) {
        const { url } = (await this.#check(queued, round))?.to.subscription.target ?? {};
        if (!url || sends++ >= SENDS_A_ROUND) continue;
        const sent = Promise.resolve(queues.get(url)).then(() => this.#send(queued, round));
        queues.set(
          url,
          sent.catch((err) => void faults.push(err)),
        );
      }
    } finally {
      await Promise.all(queues.values());
    }
    if (faults.length > 0) throw faults[0];
  }

  /** How to send a queued alert, if that can be done now. Otherwise it is postponed, or removed from the queue. */
  async #check(queued: QueuedAlert, round: Round): Promise<Delivery | null> {
    const { outbox, services } = this;
    const game = await round.game(queued.code);
    const delivery =
      game &&
      (await (isPersonal(queued)
        ? personalDelivery(services.store.db, queued, game, round.now())
        : groupDelivery(services.store, queued, game, round.now())));
    if (!delivery || typeof delivery === 'string') {
      await (delivery === 'withdrawn' ? outbox.withdraw(queued) : outbox.claim(queued));
      return null;
    }
    const due = Math.max(delivery.notBefore, this.sender.heldUntil(delivery.to.subscription.target));
    if (due <= round.now()) return delivery;
    await outbox.postpone(queued, due);
    return null;
  }

  async #send(queued: QueuedAlert, round: Round): Promise<void> {
    const { outbox, sender } = this;
    // Checked again, since the alerts ahead of it have taken time, and may have found the address busy or gone.
    const delivery = await this.#check(queued, round);
    if (!delivery) return;
    const { code, tries } = queued;
    const { to, recorded } = delivery;
    const { target } = to.subscription;
    // Claimed first, so that a message which cannot be worded does not stay at the head of the queue.
    if (!(await outbox.claim(queued))) return;
    const message = await delivery.word().catch(async (error: unknown) => {
      const pause = RETRY_MS[tries];
      if (pause) await outbox.putBack({ ...queued, tries: tries + 1 }, round.now() + pause);
      throw error;
    });
    const is = await sender.send(target, message, round.now());
    const pause = (is === 'retry' || is === 'denied') && RETRY_MS[tries];
    // The address holds the webhook's secret, so only its host is logged.
    const about = { game: code, host: new URL(target.url).host, why: is };
    if (is === 'denied' && tries === 0)
      this.services.log.error(
        about,
        'A service turned this server down. For Web Push, check ALERT_CONTACT and the clock',
      );
    if (pause)
      return outbox.putBack({ ...queued, tries: tries + 1 }, Math.max(round.now() + pause, sender.heldUntil(target)));
    if (is !== 'sent') this.services.log.warn(about, 'An alert was given up on');
    if (is === 'gone' && isPersonal(queued)) return this.#turnOff(code, to, round);
    const failure = FAILURES[is];
    if (recorded || failure !== to.subscription.failure)
      await amend(this.services.store.db, to, { ...recorded, failure });
  }

  /** Players may share a webhook, so it is turned off for everyone in the game who uses it. */
  async #turnOff(code: string, { subscription: { target } }: StoredSubscription, round: Round): Promise<void> {
    const { db } = this.services.store;
    const all = await destinationsAt(db, code);
    const stored = await round.game(code);
    for (const gone of all) {
      if (gone.subscription.target.url !== target.url || !(await amend(db, gone, { failure: 'gone' }))) continue;
      const other = all.find(
        ({ person, subscription }) => person === gone.person && subscription.target.channel !== target.channel,
      );
      const name = stored && addresseeAt(stored.table, gone.person);
      if (!stored || name === null || !other) continue;
      const message = { title: stored.game.title, code, name, text: TURNED_OFF[target.channel] };
      await this.sender.send(other.subscription.target, message, round.now());
    }
  }
}
