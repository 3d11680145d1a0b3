// A stand-in for a slow disk. The answer to each commit is held back for every flush that SQLite made in it.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteThread } from '../../server/src/store/sqlite-calls.ts';

/**
 * A commit flushes the log. A checkpoint, which shows as a change to the database's own file, flushes the log and that
 * file, and the next commit then flushes the log's new header too.
 */
const FLUSHES = { commit: 1, checkpoint: 3 };

/** From now on, adds `delayMs()` to each flush of `file`. */
export function slowDown(file: string, delayMs: () => number): void {
  const { call } = SqliteThread.prototype;
  const changedAt = () => statSync(file).mtimeMs;
  SqliteThread.prototype.call = function slowly(asked) {
    if (delayMs() === 0) return call.call(this, asked);
    const before = changedAt();
    return call.call(this, asked).then((reply) => {
      const flushes = FLUSHES.commit + (changedAt() === before ? 0 : FLUSHES.checkpoint);
      return reply.committed ? sleep(delayMs() * flushes, reply) : reply;
    });
  };
}
