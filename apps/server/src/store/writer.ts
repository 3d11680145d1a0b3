// Grouped commits: the moves that arrive in one turn of the event loop share a transaction, and so one wait for the disk.
import { queueAlerts } from '../alerts/outbox.ts';
import type { Database } from './database.ts';
import { writeJournal } from './journal.ts';
import { type Commit, SNAPSHOT_EVERY, snapshotOf } from './records.ts';

interface Waiting {
  commits: Commit[];
  resolve(): void;
  reject(error: unknown): void;
}

async function write(db: Database, { table, summary, move, alerts = [] }: Commit, format: number): Promise<void> {
  const { code } = table;
  const { number, request, ...body } = move;
  const row = {
    move: number,
    summary: JSON.stringify(summary),
    phase: summary.phase,
    listed: Number(summary.listed),
    unattended: Number(summary.unattended),
    deadline: summary.deadline,
    updated_at: move.at,
  };
  const whole = () => ({ ...row, ...snapshotOf(table, format) });
  // The key (code, number) is what stops a second writer.
  await db
    .insertInto('moves')
    .values({ code, number, request, format, body: JSON.stringify(body) })
    .execute();
  await writeJournal(db, code, move, format);
  await queueAlerts(db, code, alerts);
  if (number === 0) {
    await db
      .insertInto('games')
      .values({ code, ...whole() })
      .execute();
    return;
  }
  const game = db.updateTable('games').where('code', '=', code);
  if (number % SNAPSHOT_EVERY !== 0) {
    const { numUpdatedRows } = await game.where('format', '=', format).set(row).executeTakeFirst();
    if (numUpdatedRows > 0) return;
  }
  // The first move in a new format is stored whole too.
  const { numUpdatedRows } = await game.set(whole()).executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Error(`Game ${code} is no longer stored`);
}

export class Writer {
  #waiting: Waiting[] = [];

  constructor(
    private readonly db: Database,
    private readonly format: number,
    /** Runs first in each transaction, and throws unless these games may be written to. */
    private readonly guard?: (transaction: Database, codes: string[]) => Promise<void>,
  ) {}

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
        for (const commit of commits) await write(transaction, commit, this.format);
      });
      for (const { resolve } of group) resolve();
    } catch (error) {
      // One game's trouble must not fail the others, so each tries again alone.
      if (group.length > 1) await Promise.all(group.map((waiting) => this.#flush([waiting])));
      else group[0]?.reject(error);
    }
  }
}
