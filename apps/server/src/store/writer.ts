// Grouped commits: the moves that arrive in one turn of the event loop share a transaction, and so one wait for the disk.
import { queueAlerts } from '../alerts/outbox.ts';
import type { Database, Schema } from './database.ts';
import { writeJournal } from './journal.ts';
import { type Commit, SNAPSHOT_EVERY, snapshotOf } from './records.ts';
import { statement } from './statement.ts';

interface Waiting {
  commits: Commit[];
  resolve(): void;
  reject(error: unknown): void;
}

type Head = Omit<Schema['games'], 'snapshot' | 'checksum'>;

const statementsFor = (db: Database) => ({
  addMove: statement((move: Schema['moves']) => db.insertInto('moves').values(move)),
  addGame: statement((game: Schema['games']) => db.insertInto('games').values(game)),
  setHead: statement(({ code, format, ...head }: Head) =>
    db.updateTable('games').set(head).where('code', '=', code).where('format', '=', format),
  ),
  setGame: statement(({ code, ...game }: Schema['games']) =>
    db.updateTable('games').set(game).where('code', '=', code),
  ),
  subscribers: statement(({ code }: { code: string }) =>
    db.selectFrom('subscriptions').select('person').where('code', '=', code),
  ),
});

export class Writer {
  #waiting: Waiting[] = [];
  readonly #statements: ReturnType<typeof statementsFor>;

  constructor(
    private readonly db: Database,
    private readonly format: number,
    /** Runs first in each transaction, and throws unless these games may be written to. */
    private readonly guard?: (transaction: Database, codes: string[]) => Promise<void>,
  ) {
    this.#statements = statementsFor(db);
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
        for (const commit of commits) await this.#write(transaction, commit);
      });
      for (const { resolve } of group) resolve();
    } catch (error) {
      // One game's trouble must not fail the others, so each tries again alone.
      if (group.length > 1) await Promise.all(group.map((waiting) => this.#flush([waiting])));
      else group[0]?.reject(error);
    }
  }

  async #write(db: Database, { table, summary, move, alerts = [] }: Commit): Promise<void> {
    const { addMove, addGame, setHead, setGame, subscribers } = this.#statements;
    const { format } = this;
    const { code } = table;
    const { number, request, ...body } = move;
    // The key (code, number) is what stops a second writer.
    await addMove(db, { code, number, request, format, body: JSON.stringify(body) });
    await writeJournal(db, code, move, format);
    if (alerts.length > 0 && (await subscribers(db, { code })).rows.length > 0) await queueAlerts(db, code, alerts);
    const head = {
      code,
      format,
      move: number,
      summary: JSON.stringify(summary),
      phase: summary.phase,
      listed: Number(summary.listed),
      unattended: Number(summary.unattended),
      deadline: summary.deadline,
      updated_at: move.at,
    };
    if (number % SNAPSHOT_EVERY !== 0 && (await setHead(db, head)).numAffectedRows) return;
    // The first move in a new format is stored whole too.
    const { numAffectedRows } = await (number === 0 ? addGame : setGame)(db, { ...head, ...snapshotOf(table, format) });
    if (!numAffectedRows) throw new Error(`Game ${code} is no longer stored`);
  }
}
