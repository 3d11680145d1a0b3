// Subscriptions, and the alerts waiting to go out to them.
import { ALERT_KINDS, type AlertKind, type AlertTarget, type Channel, type Person } from '@monster-trainer/protocol';
import { bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/saves.ts';
import type { Alert } from './occasion.ts';

export interface Subscription {
  target: AlertTarget;
  kinds: AlertKind[];
}

export interface Letter {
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
    return readable(rows, ({ body }): Subscription => JSON.parse(textOf(body)));
  }

  /** Replaces all of a person's subscriptions, and queues `alerts` for them. */
  subscribe(
    code: string,
    person: Person,
    targets: AlertTarget[],
    kinds: AlertKind[] = [...ALERT_KINDS],
    alerts: Alert[] = [],
  ) {
    return this.#write(async (db) => {
      await db.deleteFrom('subscriptions').where('code', '=', code).where('person', '=', person).execute();
      for (const target of targets) {
        const body = JSON.stringify({ target, kinds } satisfies Subscription);
        // Another process may be replacing them too.
        await db
          .insertInto('subscriptions')
          .values({ code, person, channel: target.channel, body })
          .onConflict((conflict) => conflict.columns(['code', 'person', 'channel']).doUpdateSet({ body }))
          .execute();
      }
      await queueAlerts(db, code, alerts);
    });
  }

  /** Unless it has been replaced meanwhile. */
  async unsubscribe({ code, alert: { person }, channel }: Letter, subscription: Subscription): Promise<void> {
    const body = JSON.stringify(subscription);
    await this.#write((db) =>
      db
        .deleteFrom('subscriptions')
        .where((row) => row.and({ code, person, channel, body }))
        .execute(),
    );
  }

  async due(now: number): Promise<Letter[]> {
    const rows = await this.db
      .selectFrom('alerts')
      .select(['code', 'channel', 'tries', bytes('body')])
      .where('due', '<=', now)
      .orderBy('due')
      .limit(DUE_AT_ONCE)
      .execute();
    return readable(rows, ({ body, ...row }) => ({ ...row, alert: JSON.parse(textOf(body)) }));
  }

  /** Takes a letter out of the queue before it is sent, so that no crash or second process can send it twice. */
  async claim({ code, channel, alert: { person, key }, tries }: Letter): Promise<boolean> {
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

  async putBack({ code, channel, alert: { person, key }, tries }: Letter, due: number): Promise<void> {
    await this.#write((db) =>
      db
        .updateTable('alerts')
        .set({ due: Math.ceil(due), tries })
        .where((row) => row.and({ code, person, channel, key }))
        .execute(),
    );
  }

  async forget(before: number): Promise<void> {
    await this.#write((db) => db.deleteFrom('alerts').where('raised', '<', before).execute());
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
