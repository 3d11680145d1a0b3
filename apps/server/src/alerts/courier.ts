// Sending the alerts that are due: each at most once, and no faster than its service allows.
import type { AlertTarget } from '@monster-trainer/protocol';
import { generateVAPIDKeys } from 'web-push';
import { Trouble } from '../log.ts';
import type { Services } from '../services.ts';
import { isUnreadable } from '../store/saves.ts';
import { isAllowed } from './hosts.ts';
import { type Alert, alertsAt, stillStands } from './occasion.ts';
import { type Letter, Outbox, type Subscription } from './outbox.ts';
import { post, type Reply } from './post.ts';
import { type Note, requestFor, type Vapid } from './requests.ts';

const ROUND_MS = 1000;
/** The pauses before each further try, unless the service asks for longer. */
export const RETRY_MS = [2000, 10_000, 60_000, 600_000, 3_600_000];
/** Under Discord's 50 a second from one address. */
const SENDS_A_ROUND = 40;

interface Game {
  title: string;
  alerts: Alert[];
}

/** A database that is down says nothing of a game, so its alerts are kept for a later round. */
function unreadableGame(error: unknown): Game {
  if (!isUnreadable(error)) throw error;
  return { title: '', alerts: [] };
}

export class Courier {
  readonly outbox: Outbox;
  /** By address, or by origin: when each may next be called. */
  readonly #holds = new Map<string, number>();
  readonly #timer: NodeJS.Timeout | undefined;
  readonly #trouble: Trouble;
  #round: Promise<void> | null = null;
  #vapid: Vapid | undefined;

  constructor(private readonly services: Services) {
    this.outbox = new Outbox(services.store.db);
    this.#trouble = new Trouble(services.log, 'Alerts could not be sent', 'Alerts can be sent again');
    if (services.settings.ALERT_HOSTS.length === 0) return;
    this.#timer = setInterval(() => this.#round || this.deliver(Date.now()), ROUND_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
  }

  /** Null if Web Push is off. Browsers' subscriptions are bound to the keys, so they are kept with the games. */
  async vapid(): Promise<Vapid | null> {
    const { ALERT_CONTACT: subject, ALERT_HOSTS } = this.services.settings;
    if (!subject || ALERT_HOSTS.length === 0) return null;
    const make = () => JSON.stringify(generateVAPIDKeys());
    this.#vapid ??= { ...JSON.parse(await this.outbox.kept('vapid', make)), subject };
    return this.#vapid ?? null;
  }

  /** One round, after any that is under way. */
  deliver(now: number): Promise<void> {
    const round = Promise.resolve(this.#round)
      .then(() => this.#deliver(now))
      .then(this.#trouble.worked, this.#trouble.failed)
      .finally(() => {
        if (this.#round === round) this.#round = null;
      });
    this.#round = round;
    return round;
  }

  /** The alerts that a stored game warrants. One that is gone warrants none. */
  async gameAt(code: string, now: number): Promise<Game> {
    const { store, catalogue } = this.services;
    const table = (await store.load(code))?.table;
    const game = catalogue.get(table?.ruleset ?? '');
    return { title: game?.title ?? '', alerts: table ? alertsAt(table, game?.occasions, now) : [] };
  }

  async send(target: AlertTarget, note: Omit<Note, 'link'>, now: number): Promise<Reply> {
    const { PUBLIC_URL, ALERT_HOSTS } = this.services.settings;
    if (!isAllowed(target.url, ALERT_HOSTS)) return { is: 'refused', waitMs: 0, everywhere: false };
    const link = PUBLIC_URL ? `${PUBLIC_URL}g/${note.code}` : null;
    const began = Date.now();
    const reply = await post(target.url, requestFor(target, { ...note, link }, await this.vapid()));
    this.services.metrics.alerts.inc({ outcome: reply.is });
    const until = now + (Date.now() - began) + reply.waitMs;
    if (reply.waitMs > 0) this.#holds.set(reply.everywhere ? new URL(target.url).origin : target.url, until);
    return reply;
  }

  heldUntil({ url }: AlertTarget): number {
    return Math.max(this.#holds.get(url) ?? 0, this.#holds.get(new URL(url).origin) ?? 0);
  }

  async #deliver(now: number): Promise<void> {
    for (const [address, until] of this.#holds) if (until <= now) this.#holds.delete(address);
    const began = Date.now();
    const games = new Map<string, Game>();
    // Each address has its own line, so that a slow one holds up no other.
    const lines = new Map<string, Promise<boolean>>();
    let sends = 0;
    for (const letter of await this.outbox.due(now)) {
      const { code, channel, alert } = letter;
      const game = games.get(code) ?? (await this.gameAt(code, now).catch(unreadableGame));
      games.set(code, game);
      const subscription = (await this.outbox.subscriptions(code, alert.person)).find(
        ({ target }) => target.channel === channel,
      );
      if (!subscription?.kinds.includes(alert.kind) || !stillStands(alert, game.alerts)) {
        await this.outbox.claim(letter);
      } else if (sends++ < SENDS_A_ROUND) {
        const { url } = subscription.target;
        const next = Promise.resolve(lines.get(url) ?? false)
          .then((gone) => this.#deliverOne(letter, subscription, game.title, now + Date.now() - began, gone))
          .catch((err) => {
            this.services.log.error({ err, game: code }, 'An alert failed');
            return false;
          });
        lines.set(url, next);
      }
    }
    await Promise.all(lines.values());
  }

  /** `gone` is whether the address has been found to be gone in this round. So is the result. */
  async #deliverOne(
    letter: Letter,
    subscription: Subscription,
    title: string,
    now: number,
    gone: boolean,
  ): Promise<boolean> {
    const { outbox } = this;
    const { code, alert, tries } = letter;
    const { target } = subscription;
    if (!(await outbox.claim(letter))) return gone;
    if (!gone && this.heldUntil(target) > now) {
      await outbox.putBack(letter, this.heldUntil(target));
      return false;
    }
    const is = gone ? 'gone' : (await this.send(target, { title, code, name: alert.name, text: alert.text }, now)).is;
    const pause = is === 'retry' && RETRY_MS[tries];
    if (pause) await outbox.putBack({ ...letter, tries: tries + 1 }, Math.max(now + pause, this.heldUntil(target)));
    if (is === 'gone') await outbox.unsubscribe(letter, subscription);
    // The address holds the webhook's secret, so only its host is logged.
    const { host } = new URL(target.url);
    if (is !== 'sent' && !pause) this.services.log.warn({ game: code, host, why: is }, 'An alert was given up on');
    return is === 'gone';
  }
}
