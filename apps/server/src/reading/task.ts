// What runs in the reading process. It has a connection of its own to the database, which cannot write.
import type { HttpErrorCode } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { loadRegistry } from '../registry.ts';
import type { Settings } from '../settings.ts';
import { LaterRelease } from '../store/format.ts';
import { openReadOnly } from '../store/read-only.ts';
import { DamagedGame } from '../store/saves.ts';
import type { Store } from '../store/store.ts';
import { perform, type Read, type ReadResult } from './reads.ts';

export type DatabaseSettings = Pick<Settings, 'DATA_DIR' | 'DATABASE_URL'>;

type ReadTask = { id: number; read: Read; database: DatabaseSettings };
/** `cancel` says that nobody is waiting for that read any more. */
export type TaskMessage = ReadTask | { id: number; cancel: true };

/** `cpuSeconds` are all that the process has used since its last outcome. */
export type TaskReply = { id: number } & ({ piece: Uint8Array } | { outcome: TaskOutcome; cpuSeconds: number });

/** An error loses its class on the way between processes, so those that callers tell apart are named. */
export type TaskOutcome =
  | { result: ReadResult }
  | { refusal: HttpErrorCode }
  | { error: unknown }
  | { unreadable: 'damaged' | 'laterRelease'; message: string; cause: unknown };

let opening: Promise<{ store: Store }> | undefined;

/** The reads that are under way and still wanted. */
const wanted = new Set<number>();

let reportedMicroseconds = 0;

function cpuSinceReported(): number {
  const { user, system } = process.cpuUsage();
  const used = user + system - reportedMicroseconds;
  reportedMicroseconds += used;
  return used / 1e6;
}

/** It fails only if the server has gone, and this process is then about to end. */
const reply = (message: TaskReply) => process.connected && process.send?.(message, () => {});

async function run({ id, read, database }: ReadTask): Promise<TaskOutcome> {
  opening ??= openReadOnly(database).catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  const [{ store }, registry] = await Promise.all([opening, loadRegistry()]);
  const asker = { isCancelled: () => !wanted.has(id), send: (piece: Uint8Array) => reply({ id, piece }) };
  try {
    return { result: await perform(read, { store, registry }, asker) };
  } catch (error) {
    if (error instanceof HttpRefusal) return { refusal: error.code };
    if (!(error instanceof DamagedGame || error instanceof LaterRelease)) throw error;
    const unreadable = error instanceof DamagedGame ? 'damaged' : 'laterRelease';
    return { unreadable, message: error.message, cause: error.cause };
  }
}

process
  .on('disconnect', () => process.exit())
  .on('message', async (message: TaskMessage) => {
    const { id } = message;
    if ('cancel' in message) return void wanted.delete(id);
    wanted.add(id);
    const outcome = await run(message).catch((error: unknown) => ({ error }));
    wanted.delete(id);
    reply({ id, outcome, cpuSeconds: cpuSinceReported() });
  });
