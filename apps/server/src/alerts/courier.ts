// Sending the alerts that are due: each at most once, and only while it is true.
import type { AlertFailure } from '@monster-trainer/protocol/table';
import { OutageLogger } from '../log.ts';
import type { Services } from '../services.ts';
import { isUnreadable } from '../store/saves.ts';
import { type Alert, alertsAt, type WordedAlert, wordedNow } from './occasion.ts';
import { isOn, type Letter, Outbox, type Subscription } from './outbox.ts';
import type { Reply } from './post.ts';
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
}

const NO_GAME: Game = { title: '', paused: false, alerts: [] };

/** A database that is down says nothing of a game, so its alerts are kept for a later round. */
function unreadableGame(error: unknown): Game {
  if (!isUnreadable(error)) throw error;
  return NO_GAME;
}

/** What a subscription records of its last alert. */
const FAILURES: Record<Reply['is'], AlertFailure | undefined> = {
  sent: undefined,
  unknown: undefined,
  retry: 'undelivered',
  refused: 'undelivered',
  denied: 'denied',
  gone: 'gone',
};

/** Said on a player's other channel, by the channel that is gone. */
const TURNED_OFF = {
  push: 'Your device no longer takes notifications, so they are off. You can turn them on again under Alerts.',
  webhook: 'Your webhook no longer exists, so alerts to it are off. You can add another under Alerts.',
};

/** The time, and the games as they stand, for one round. A slow service can make a round last a while. */
interface Round {
  now(): number;
  game(code: string): Promise<Game>;
}

export class Courier {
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

  /** The alerts that a stored game warrants. One that is gone warrants none. */
  async gameAt(code: string, now: number): Promise<Game> {
    const { store, registry } = this.services;
    const table = (await store.load(code))?.table;
    const game = registry.get(table?.ruleset ?? '');
    if (!table || !game) return NO_GAME;
    return { title: game.title, paused: table.paused, alerts: alertsAt(table, game.occasions, now) };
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
    // Each address has its own line, so that a slow one holds up no other.
    const lines = new Map<string, Promise<void>>();
    const faults: unknown[] = [];
    let sends = 0;
    try {
      for (const letter of await this.outbox.due(round.now())) {
        const { url } = (await this.#check(letter, round))?.subscription.target ?? {};
        if (!url || sends++ >= SENDS_A_ROUND) continue;
        const sent = Promise.resolve(lines.get(url)).then(() => this.#send(letter, round));
        lines.set(
          url,
          sent.catch((err) => void faults.push(err)),
        );
      }
    } finally {
      await Promise.all(lines.values());
    }
    if (faults.length > 0) throw faults[0];
  }

  /** What a letter says and where it goes, if it can go now. Otherwise it is put off, or taken out of the queue. */
  async #check(letter: Letter, round: Round): Promise<{ subscription: Subscription; alert: WordedAlert } | null> {
    const { outbox } = this;
    const game = await round.game(letter.code);
    const alert = wordedNow(letter.alert, game.alerts);
    const subscription = (await outbox.subscriptions(letter.code, letter.alert.person)).find(
      ({ target }) => target.channel === letter.channel,
    );
    if (!alert || !subscription || !wants(subscription, alert)) {
      // Resuming the game, or turning the alert on, may call for it after all.
      await (game.paused || alert ? outbox.withdraw(letter) : outbox.claim(letter));
      return null;
    }
    const due = Math.max(alert.kind === 'deadline' ? alert.at : 0, this.sender.heldUntil(subscription.target));
    if (due <= round.now()) return { subscription, alert };
    if (await outbox.claim(letter)) await outbox.putBack(letter, due);
    return null;
  }

  async #send(letter: Letter, round: Round): Promise<void> {
    const { outbox, sender } = this;
    // Again, since the letters ahead of it have taken time, and may have found the address busy or gone.
    const checked = await this.#check(letter, round);
    if (!checked) return;
    const { code, tries } = letter;
    const { title } = await round.game(code);
    if (!(await outbox.claim(letter))) return;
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
      return outbox.putBack({ ...letter, tries: tries + 1 }, Math.max(round.now() + pause, sender.heldUntil(target)));
    if (is !== 'sent') this.services.log.warn(about, 'An alert was given up on');
    if (is === 'gone') return this.#turnOff(letter, subscription, title, round);
    const failure = FAILURES[is];
    if (failure !== subscription.failure)
      await outbox.replace(code, alert.person, subscription, { ...subscription, failure });
  }

  /** Players may share a webhook, so it is turned off for everyone in the game who uses it. */
  async #turnOff({ code }: Letter, { target }: Subscription, title: string, round: Round): Promise<void> {
    const all = await this.outbox.everySubscription(code);
    const { alerts } = await round.game(code);
    for (const { person, subscription } of all) {
      if (subscription.target.url !== target.url || !isOn(subscription)) continue;
      if (!(await this.outbox.replace(code, person, subscription, { ...subscription, failure: 'gone' }))) continue;
      const other = all.find((row) => row.person === person && row.subscription.target.channel !== target.channel);
      const name = alerts.find((alert) => alert.person === person)?.name;
      if (name === undefined || !other || !isOn(other.subscription)) continue;
      const note = { title, code, name, text: TURNED_OFF[target.channel] };
      await this.sender.send(other.subscription.target, note, round.now());
    }
  }
}

const wants = (subscription: Subscription, { kind }: Alert): boolean =>
  isOn(subscription) && (kind === 'status' || subscription.kinds.includes(kind));
