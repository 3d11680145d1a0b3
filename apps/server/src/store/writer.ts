// Grouped commits: the moves that arrive in one turn of the event loop share a transaction, and so one wait for the disk.
import type { Database } from './database.ts';
import type { Commit } from './records.ts';
import { Rows } from './rows.ts';

interface Waiting {
  commits: Commit[];
  resolve(): void;
  reject(error: unknown): void;
}

export class Writer {
  #waiting: Waiting[] = [];
  readonly #rows: Rows;

  constructor(
    private readonly db: Database,
    format: number,
    /** Runs first in each transaction, and throws unless these games may be written to. */
    private readonly guard?: (transaction: Database, codes: string[]) => Promise<void>,
  ) {
    this.#rows = new Rows(db, format);
  }

  /** Stores all of `commits` or none. */
  commit(commits: Commit[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ commits, resolve, reject }) > 1) return;
      setImmediate(() => this.#flush(this.#waiting.splice(0)));
    });
  }

  async #flush(group: Waiting[]): Promise<void> {
    try {
      await this.db.transaction().execute(async (transaction) => {
        const commits = group.flatMap(({ commits }) => commits);
        await this.guard?.(
          transaction,
          commits.flatMap(({ table, move }) => (move.number > 0 ? table.code : [])),
        );
        await this.#rows.write(transaction, commits);
      });
      for (const { resolve } of group) resolve();
    } catch (error) {
      // One game's trouble must not fail the others, so each tries again alone.
      if (group.length > 1) await Promise.all(group.map((waiting) => this.#flush([waiting])));
      else group[0]?.reject(error);
    }
  }
}
