// A queued alert for one person, as it stands at the moment of sending.
import type { Database } from '../store/database.ts';
import type { Delivery, StoredGame, Undeliverable } from './delivery.ts';
import { type Alert, addresseeAt, alertsAt, isAway, wordedNow } from './occasion.ts';
import type { QueuedAlert } from './outbox.ts';
import { destinationsAt, wants } from './subscriptions.ts';

export async function personalDelivery(
  db: Database,
  { code, channel, alert }: QueuedAlert<Alert>,
  { table, game }: StoredGame,
  now: number,
): Promise<Delivery | Undeliverable> {
  const { person, kind, text } = alert;
  const name = addresseeAt(table, person);
  const carried = text && name !== null && !isAway(table, person) ? { text, name, at: 0, until: undefined } : undefined;
  const worded = text ? carried : wordedNow(alert, alertsAt(table, game.occasions, now));
  // Resuming the game, coming back, or turning the alert on, may call for it after all.
  if (!worded) return table.paused || isAway(table, person) ? 'withdrawn' : 'dropped';
  const to = (await destinationsAt(db, code, [person])).find((destination) => destination.channel === channel);
  if (!to || !wants(to.subscription, kind)) return 'withdrawn';
  const message = { title: game.title, code, name: worded.name, text: worded.text, until: worded.until };
  return { to, notBefore: kind === 'deadline' ? worded.at : 0, word: async () => message };
}
