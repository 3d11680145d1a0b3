// The queue of alerts and posts that are waiting to go out.
import { bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';
import type { Alert } from './occasion.ts';
import { destinationsAt } from './subscriptions.ts';

/** All that the queue itself reads of an alert or a post. */
type Queueable = Pick<Alert, 'person' | 'key' | 'at'>;

export interface QueuedAlert<Body = Queueable> {
  code: string;
  /** A destination's, or a group's chat. */
  channel: string;
  alert: Body;
  tries: number;
}

const DUE_AT_ONCE = 200;

/** Inside a transaction. What has been queued before is never queued again. */
export async function enqueue(db: Database, queued: Omit<QueuedAlert, 'tries'>[]): Promise<void> {
  const rows = queued.map(({ code, channel, alert }) => {
    const { person, key, at } = alert;
    return {
      code,
      person,
      channel,
      key,
      body: JSON.stringify(alert),
      raised: Math.ceil(at),
      due: Math.ceil(at),
      tries: 0,
    };
  });
  if (rows.length > 0)
    await db
      .insertInto('alerts')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Inside a transaction. A profile's alerts cover every game, so they leave out what its owner has seen happen. */
export async function queueAlerts(db: Database, code: string, alerts: Alert[]): Promise<void> {
  if (alerts.length === 0) return;
  const destinations = await destinationsAt(db, code, [...new Set(alerts.map(({ person }) => person))]);
  const queued = destinations.flatMap(({ table, person, channel }) =>
    alerts
      .filter((alert) => alert.person === person && !(alert.seen && table === 'profile_subscriptions'))
      .map((alert) => ({ code, channel, alert })),
  );
  await enqueue(db, queued);
}

export class Outbox {
  constructor(private readonly db: Database) {}

  #write<T>(write: (db: Database) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(write);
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
  claim(queued: QueuedAlert): Promise<boolean> {
    return this.#setDue(queued, null);
  }

  /** It stays in the queue throughout, so that a crash cannot lose an alert that is only waiting. */
  async postpone(queued: QueuedAlert, due: number): Promise<void> {
    await this.#setDue(queued, Math.ceil(due));
  }

  /** False if it has been claimed since it was read. */
  async #setDue({ code, channel, alert: { person, key }, tries }: QueuedAlert, due: number | null): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((db) =>
      db
        .updateTable('alerts')
        .set({ due })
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
