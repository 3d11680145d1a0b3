// What the dispatcher needs to know of a queued alert, whoever it is for.
import type { HostedGame } from '../manifest.ts';
import type { Table } from '../table/table.ts';
import type { AlertMessage } from './requests.ts';
import type { StoredSubscription, Subscription } from './subscriptions.ts';

export interface StoredGame {
  table: Table;
  game: HostedGame;
}

export interface Delivery {
  to: StoredSubscription;
  /** It is put off until then. */
  notBefore: number;
  /** Called only when it is about to be sent. */
  word(): Promise<AlertMessage>;
  /** What its subscription is to record once it has been sent. */
  recorded?: Partial<Subscription>;
}

/** An alert that is not to be sent: for good, or until its occasion queues it again. */
export type Undeliverable = 'dropped' | 'withdrawn';
