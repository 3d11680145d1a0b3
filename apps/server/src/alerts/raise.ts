// Alerts that no move gives rise to, such as a letter. They carry their own text, since the game cannot word them.
import type { AlertKind, Person } from '@monster-trainer/protocol/table';
import type { Database } from '../store/database.ts';
import { TURN_GRACE_MS } from './occasion.ts';
import { queueAlerts } from './outbox.ts';

export interface RaisedAlert {
  person: Person;
  kind: AlertKind;
  /** A person is told of one kind and id only once. */
  id: string | number;
  /** It may be posted where others can read it, so it must hold nothing secret. */
  text: string;
}

/** In the caller's transaction. They wait as long as a turn's alert does, for somebody who is at the table. */
export function raiseAlerts(db: Database, code: string, raised: RaisedAlert[], now: number): Promise<void> {
  const at = now + TURN_GRACE_MS;
  const alerts = raised.map(({ id, ...alert }) => ({ ...alert, key: `${alert.kind} ${id}`, at, decision: 0 }));
  return queueAlerts(db, code, alerts);
}

/** Takes back what has not been sent: the alert with that id, or all of the kind. */
export async function withdrawAlerts(
  db: Database,
  code: string,
  person: Person,
  kind: AlertKind,
  id?: RaisedAlert['id'],
): Promise<void> {
  await db
    .deleteFrom('alerts')
    .where((row) => row.and({ code, person }))
    .where('key', id === undefined ? 'like' : '=', `${kind} ${id ?? '%'}`)
    .where('due', 'is not', null)
    .execute();
}
