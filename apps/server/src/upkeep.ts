// What the server does for games that are asleep.
import type { Rooms } from './rooms/rooms.ts';
import type { Services } from './services.ts';

const DEADLINE_CHECK_MS = 1000;

/** Returns a function that stops it. */
export function startUpkeep({ store, log }: Services, rooms: Rooms): () => void {
  // A woken room sends its own deadline, and then sleeps again.
  const wakeDue = async () => Promise.all((await store.due(Date.now())).map((code) => rooms.wake(code)));
  const timer = setInterval(
    () => wakeDue().catch((err) => log.error({ err }, 'A deadline was missed')),
    DEADLINE_CHECK_MS,
  );
  return () => clearInterval(timer);
}
