// What runs in the reading thread. It has a connection of its own to the database, which cannot write.
import type { HttpErrorCode } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { loadRegistry } from '../registry.ts';
import type { Settings } from '../settings.ts';
import { LaterRelease } from '../store/format.ts';
import { openReadOnly } from '../store/read-only.ts';
import { DamagedGame } from '../store/saves.ts';
import type { Store } from '../store/store.ts';
import { perform, type Read, type ReadResult } from './reads.ts';

export interface ReadTask {
  read: Read;
  database: Pick<Settings, 'DATA_DIR' | 'DATABASE_URL'>;
  /** Shared memory, whose one number becomes 1 when nobody is waiting any more. */
  cancelled: Int32Array;
}

/** An error loses its class on the way between threads, so those that callers tell apart are named. */
export type TaskOutcome =
  | { result: ReadResult }
  | { refusal: HttpErrorCode }
  | { unreadable: 'damaged' | 'laterRelease'; message: string; cause: unknown };

let opening: Promise<{ store: Store }> | undefined;

export default async function run({ read, database, cancelled }: ReadTask): Promise<TaskOutcome> {
  opening ??= openReadOnly(database).catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  const [{ store }, registry] = await Promise.all([opening, loadRegistry()]);
  try {
    return { result: await perform(read, { store, registry }, () => Atomics.load(cancelled, 0) === 1) };
  } catch (error) {
    if (error instanceof HttpRefusal) return { refusal: error.code };
    if (!(error instanceof DamagedGame || error instanceof LaterRelease)) throw error;
    const unreadable = error instanceof DamagedGame ? 'damaged' : 'laterRelease';
    return { unreadable, message: error.message, cause: error.cause };
  }
}
