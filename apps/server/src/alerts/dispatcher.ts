// Sending the alerts that are due: each at most once, and only while it is true.
import type { AlertFailure } from '@monster-trainer/protocol/table';
import { OutageLogger } from '../log.ts';
import type { Services } from '../services.ts';
import { isUnreadable } from '../store/saves.ts';
import { type Alert, addresseeAt, alertsAt, type WordedAlert, wordedNow } from './occasion.ts';
import { isOn, Outbox, type QueuedAlert, type Subscription } from './outbox.ts';
import type { DeliveryResult } from './post.ts';
import { Sender } from './sender.ts';

const ROUND_MS = 1000;
/** The pauses before each further try, unless the service asks for longer. */
export const RETRY_MS = [2000, 10_000, 60_000, 600_000, 3_600_000];
/** Under Discord's 50 a second from one address. */
const SENDS_A_ROUND = 40;

interface Game {
  title: string;
  paused: boolean;
  alerts: WordedAlert[];
  nameOf(person: string): string | null;
}

const NO_GAME: Game = { title: '', paused: false, alerts: [], nameOf: () => null };

/** An unreadable game has no alerts. Any other error is thrown, so that its alerts are kept for a later round. */
function unreadableGame(error: unknown): Game {
  if (!isUnreadable(error)) throw error;
  return NO_GAME;
}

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
  game(code: string): Promise<Game>;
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

  /** The alerts that are true of a stored game. A deleted game has none. */
  async gameAt(code: string, now: number): Promise<Game> {
    const { store, registry } = this.services;
    const table = (await store.load(code))?.table;
    const game = table && registry.get(table.ruleset);
    if (!table || !game) return NO_GAME;
    const nameOf = (person: string) => addresseeAt(table, person);
    return { title: game.title, paused: table.paused, alerts: alertsAt(table, game.occasions, now), nameOf };
  }

  #roundFrom(start: number): Round {
    const began = performance.now();
    const now = () => start + Math.floor(performance.now() - began);
    const read = new Map<string, { at: number; game: Promise<Game> }>();
    const game = (code: string) => {
      const known = read.get(code);
      if (known && now() - known.at < ROUND_MS) return known.game;
      const game = this.gameAt(code, now()).catch(unreadableGame);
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
        const { url } = (await this.#check(queued, round))?.subscription.target ?? {};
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

  /** A queued alert's text and target, if it can be sent now. Otherwise it is postponed, or removed from the queue. */
  async #check(queued: QueuedAlert, round: Round): Promise<{ subscription: Subscription; alert: WordedAlert } | null> {
    const { outbox } = this;
    const game = await round.game(queued.code);
    const { text, person } = queued.alert;
    const name = game.nameOf(person);
    const alert = text && name !== null ? { ...queued.alert, text, name } : wordedNow(queued.alert, game.alerts);
    const subscription = (await outbox.subscriptions(queued.code, queued.alert.person)).find(
      ({ target }) => target.channel === queued.channel,
    );
    if (!alert || !subscription || !wants(subscription, alert)) {
      // Resuming the game, or turning the alert on, may call for it after all.
      await (game.paused || alert ? outbox.withdraw(queued) : outbox.claim(queued));
      return null;
    }
    const due = Math.max(alert.kind === 'deadline' ? alert.at : 0, this.sender.heldUntil(subscription.target));
    if (due <= round.now()) return { subscription, alert };
    if (await outbox.claim(queued)) await outbox.putBack(queued, due);
    return null;
  }

  async #send(queued: QueuedAlert, round: Round): Promise<void> {
    const { outbox, sender } = this;
    // Checked again, since the alerts ahead of it have taken time, and may have found the address busy or gone.
    const checked = await this.#check(queued, round);
    if (!checked) return;
    const { code, tries } = queued;
    const { title } = await round.game(code);
    if (!(await outbox.claim(queued))) return;
    const { subscription, alert } = checked;
    const { target } = subscription;
    const is = await sender.send(target, { ...alert, title, code }, round.now());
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
    if (is === 'gone') return this.#turnOff(queued, subscription, title, round);
    const failure = FAILURES[is];
    if (failure !== subscription.failure)
      await outbox.replace(code, alert.person, subscription, { ...subscription, failure });
  }

  /** Players may share a webhook, so it is turned off for everyone in the game who uses it. */
  async #turnOff({ code }: QueuedAlert, { target }: Subscription, title: string, round: Round): Promise<void> {
    const all = await this.outbox.everySubscription(code);
    const { alerts } = await round.game(code);
    for (const { person, subscription } of all) {
      if (subscription.target.url !== target.url || !isOn(subscription)) continue;
      if (!(await this.outbox.replace(code, person, subscription, { ...subscription, failure: 'gone' }))) continue;
      const other = all.find((row) => row.person === person && row.subscription.target.channel !== target.channel);
      const name = alerts.find((alert) => alert.person === person)?.name;
      if (name === undefined || !other || !isOn(other.subscription)) continue;
      const message = { title, code, name, text: TURNED_OFF[target.channel] };
      await this.sender.send(other.subscription.target, message, round.now());
    }
  }
}

const wants = (subscription: Subscription, { kind }: Alert): boolean =>
  isOn(subscription) && (kind === 'status' || subscription.kinds.includes(kind));
