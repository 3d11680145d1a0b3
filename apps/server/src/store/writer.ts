// Grouped commits: the moves that arrive in one turn of the event loop, or while the database is busy with others,
// share a transaction, and so one wait for the disk.
import type { Batched } from './batch.ts';
import type { Database } from './database.ts';
import type { Formats } from './format.ts';
import type { Commit } from './records.ts';
import { type Encoded, Rows } from './rows.ts';

interface Waiting {
  moves: Encoded[];
  queries: Batched[];
  resolve(): void;
  reject(error: unknown): void;
}

export class Writer {
  readonly #waiting: Waiting[] = [];
  readonly #rows: Rows;

  constructor(
    private readonly db: Database,
    formats: Formats,
    /** Runs first in each transaction, and throws unless these games may be written to. */
    private readonly guard?: (transaction: Database, codes: string[]) => Promise<void>,
  ) {
    this.#rows = new Rows(db, formats);
  }

  /** Stores all of `commits` or none, and resolves to the bytes that they added. */
  async commit(commits: Commit[]): Promise<number> {
    const moves = commits.map((commit) => this.#rows.encode(commit));
    await this.#join(moves, []);
    return moves.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** For queries that would otherwise hold up the next moves by a flush of their own. */
  run(queries: Batched[]): Promise<void> {
    return this.#join([], queries);
  }

  #join(moves: Encoded[], queries: Batched[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ moves, queries, resolve, reject }) === 1) setImmediate(() => this.#flush(this.#waiting));
    });
  }

  /** Takes all that is in `queue` once its transaction has begun. */
  async #flush(queue: Waiting[]): Promise<void> {
    let group: Waiting[] | undefined;
    try {
      await this.db.transaction().execute(async (transaction) => {
        group = queue.splice(0);
        const moves = group.flatMap((waiting) => waiting.moves);
        await this.guard?.(
          transaction,
          moves.flatMap(({ move }) => (move.number > 0 ? move.code : [])),
        );
        await this.#rows.write(
          transaction,
          moves,
          group.flatMap(({ queries }) => queries),
        );
      });
      for (const { resolve } of group ?? []) resolve();
    } catch (error) {
      // One game's error must not fail the others, so each tries again alone.
      if (group && group.length > 1) await Promise.all(group.map((waiting) => this.#flush([waiting])));
      else for (const { reject } of group ?? queue.splice(0)) reject(error);
    }
  }
}
