// Subscriptions, and the alerts waiting to go out to them.
import type { AlertFailure, AlertKind, AlertTarget, Channel, Person } from '@monster-trainer/protocol/table';
import { bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/saves.ts';
import type { Alert } from './occasion.ts';

export interface Subscription {
  target: AlertTarget;
  kinds: AlertKind[];
  /** The device that added it, unless that was done with a token. It lasts as long as the device is signed in. */
  device?: string;
  /** Why its last alert did not arrive. One that is off is kept only so that the player can be told. */
  failure?: AlertFailure;
}

export const isOn = ({ failure }: Subscription): boolean => failure !== 'gone' && failure !== 'signedOut';

interface Subscriber {
  code: string;
  person: Person;
  subscription: Subscription;
}

export interface QueuedAlert {
  code: string;
  channel: Channel;
  alert: Alert;
  tries: number;
}

const DUE_AT_ONCE = 200;

/** Runs inside a move's transaction. An occasion that has been queued before is never queued again. */
export async function queueAlerts(db: Database, code: string, alerts: Alert[]): Promise<void> {
  if (alerts.length === 0) return;
  const subscribed = await db
    .selectFrom('subscriptions')
    .select(['person', 'channel'])
    .where('code', '=', code)
    .execute();
  const rows = subscribed.flatMap(({ person, channel }) =>
    alerts
      .filter((alert) => alert.person === person)
      .map((alert) => ({
        code,
        person,
        channel,
        key: alert.key,
        body: JSON.stringify(alert),
        raised: Math.ceil(alert.at),
        due: Math.ceil(alert.at),
        tries: 0,
      })),
  );
  if (rows.length > 0)
    await db
      .insertInto('alerts')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export class Outbox {
  constructor(private readonly db: Database) {}

  #write<T>(write: (db: Database) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(write);
  }

  async subscriptions(code: string, person: Person): Promise<Subscription[]> {
    const rows = await this.db
      .selectFrom('subscriptions')
      .select(bytes('body'))
      .where('code', '=', code)
      .where('person', '=', person)
      .execute();
    const stored = readable(rows, ({ body }): Subscription => JSON.parse(textOf(body)));
    return Promise.all(stored.map((subscription) => this.#asItStands(subscription)));
  }

  /** Asked each time, so that it holds however the device came to be signed out. */
  async #asItStands(subscription: Subscription): Promise<Subscription> {
    const { device } = subscription;
    if (!device) return subscription;
    const signedIn = await this.db.selectFrom('devices').select('id').where('id', '=', device).executeTakeFirst();
    return signedIn ? subscription : { ...subscription, failure: 'signedOut' };
  }

  /** What was added with a token belongs to the first device that hands the token in. */
  async adopt(places: { code: string; person: Person }[], device: string): Promise<void> {
    for (const { code, person } of places) {
      for (const subscription of await this.subscriptions(code, person))
        if (!subscription.device) await this.replace(code, person, subscription, { ...subscription, device });
    }
  }

  everySubscription(code: string): Promise<Subscriber[]> {
    return this.#subscribers(['code', '=', code]);
  }

  /** In every game. It reads the whole table, which only the rare renewal of a push subscription needs. */
  async subscribersWith(auth: string): Promise<Subscriber[]> {
    const alike = await this.#subscribers(['body', 'like', `%"auth":"${auth}"%`]);
    return alike.filter(({ subscription: { target } }) => target.channel === 'push' && target.keys.auth === auth);
  }

  async #subscribers(where: ['code' | 'body', '=' | 'like', string]): Promise<Subscriber[]> {
    const rows = await this.db
      .selectFrom('subscriptions')
      .select(['code', 'person', bytes('body')])
      .where(...where)
      .execute();
    const stored = readable(rows, ({ body, ...row }) => ({ ...row, subscription: JSON.parse(textOf(body)) }));
    return Promise.all(stored.map(async (row) => ({ ...row, subscription: await this.#asItStands(row.subscription) })));
  }

  /** Replaces all of a person's subscriptions, and queues `alerts` for them. */
  subscribe(code: string, person: Person, subscriptions: Subscription[], alerts: Alert[] = []) {
    return this.#write(async (db) => {
      await db.deleteFrom('subscriptions').where('code', '=', code).where('person', '=', person).execute();
      for (const subscription of subscriptions) {
        const body = JSON.stringify(subscription);
        // Another process may be replacing them too.
        await db
          .insertInto('subscriptions')
          .values({ code, person, channel: subscription.target.channel, body })
          .onConflict((conflict) => conflict.columns(['code', 'person', 'channel']).doUpdateSet({ body }))
          .execute();
      }
      await queueAlerts(db, code, alerts);
    });
  }

  /** False if it has been changed or removed meanwhile, and so is left alone. */
  async replace(code: string, person: Person, old: Subscription, next: Subscription): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((db) =>
      db
        .updateTable('subscriptions')
        .set({ body: JSON.stringify(next) })
        .where((row) => row.and({ code, person, channel: old.target.channel, body: JSON.stringify(old) }))
        .executeTakeFirst(),
    );
    return numUpdatedRows > 0;
  }

  async due(now: number): Promise<QueuedAlert[]> {
    const rows = await this.db
      .selectFrom('alerts')
      .select(['code', 'channel', 'tries', bytes('body')])
      .where('due', '<=', now)
      .orderBy('due')
      .limit(DUE_AT_ONCE)
      .execute();
    return readable(rows, ({ body, ...row }) => ({ ...row, alert: JSON.parse(textOf(body)) }));
  }

  /** Takes an alert out of the queue before it is sent, so that no crash or second process can send it twice. */
  async claim({ code, channel, alert: { person, key }, tries }: QueuedAlert): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((db) =>
      db
        .updateTable('alerts')
        .set({ due: null })
        .where((row) => row.and({ code, person, channel, key, tries }))
        .where('due', 'is not', null)
        .executeTakeFirst(),
    );
    return numUpdatedRows > 0;
  }

  async putBack({ code, channel, alert: { person, key }, tries }: QueuedAlert, due: number): Promise<void> {
    await this.#write((db) =>
      db
        .updateTable('alerts')
        .set({ due: Math.ceil(due), tries })
        .where((row) => row.and({ code, person, channel, key }))
        .execute(),
    );
  }

  /** Removes an alert that was never sent, so that its occasion can queue it again. */
  async withdraw({ code, channel, alert: { person, key } }: QueuedAlert): Promise<void> {
    await this.#write((db) =>
      db
        .deleteFrom('alerts')
        .where((row) => row.and({ code, person, channel, key }))
        .where('due', 'is not', null)
        .execute(),
    );
  }

  /** Old alerts, and the addresses of games that have long been over: a webhook's is a secret. */
  async forget(before: number): Promise<void> {
    await this.#write(async (db) => {
      await db.deleteFrom('alerts').where('raised', '<', before).execute();
      const finished = db
        .selectFrom('games')
        .select('code')
        .where('phase', '=', 'over')
        .where('updated_at', '<', before);
      await db.deleteFrom('subscriptions').where('code', 'in', finished).execute();
    });
  }

  /** A value that the site makes once and keeps. */
  kept(name: string, make: () => string): Promise<string> {
    return this.#write(async (db) => {
      await db
        .insertInto('site')
        .values({ name, value: make() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const row = await db.selectFrom('site').select(bytes('value')).where('name', '=', name).executeTakeFirstOrThrow();
      return textOf(row.value);
    });
  }
}
