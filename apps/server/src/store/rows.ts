// The rows that a group of moves writes. A move adds one row and changes one small one, and the group shares each query.
import { sql } from 'kysely';
import { queueAlerts } from '../alerts/outbox.ts';
import type { Database, Schema } from './database.ts';
import { writeJournal } from './journal.ts';
import { type Commit, SNAPSHOT_EVERY } from './records.ts';
import { fileRequests } from './requests.ts';
import { writeSnapshot } from './snapshots.ts';
import { statement } from './statement.ts';

type Head = Schema['games'];

/** PostgreSQL takes a parameter in a list of values for text, unless it is told otherwise. */
const whole = (value: number | null) => sql`cast(${value} as bigint)`;

const valuesOf = (head: Head) =>
  sql`(${head.code}, ${whole(head.format)}, ${whole(head.move)}, ${head.summary}, ${head.phase}, ${whole(head.listed)},
    ${whole(head.unattended)}, ${whole(head.deadline)}, ${whole(head.updated_at)})`;

const statementsFor = (db: Database) => ({
  addMoves: statement((moves: Schema['moves'][]) => db.insertInto('moves').values(moves)),
  setHeads: statement((heads: Head[]) => ({
    compile: () =>
      sql`UPDATE games SET move = column3, summary = column4, phase = column5, listed = column6, unattended = column7,
          deadline = column8, updated_at = column9
        FROM (VALUES ${sql.join(heads.map(valuesOf))}) AS heads WHERE code = column1 AND format = column2`.compile(db),
  })),
  subscribed: statement((games: { code: string }[]) => {
    const codes = games.map(({ code }) => code);
    return db.selectFrom('subscriptions').select('code').where('code', 'in', codes);
  }),
});

export class Rows {
  readonly #statements: ReturnType<typeof statementsFor>;

  constructor(
    db: Database,
    private readonly format: number,
  ) {
    this.#statements = statementsFor(db);
  }

  async write(db: Database, commits: Commit[]): Promise<void> {
    const { addMoves, setHeads } = this.#statements;
    // The key (code, number) is what stops a second writer.
    await addMoves(db, commits.map(this.#moveOf, this));
    await writeJournal(db, commits, this.format);
    await this.#alert(db, commits);
    const latest = new Map<string, Commit>();
    for (const commit of commits) {
      const { table, move } = commit;
      if (move.number % SNAPSHOT_EVERY !== 0) latest.set(table.code, commit);
      else {
        latest.delete(table.code);
        await this.#writeWhole(db, commit);
        await fileRequests(db, table.code, move.number);
      }
    }
    const heads = [...latest.values()].map(this.#headOf, this);
    if ((await setHeads(db, heads)).changed === heads.length) return;
    // The first move in a new format is stored whole too.
    for (const commit of latest.values())
      if ((await setHeads(db, [this.#headOf(commit)])).changed === 0) await this.#writeWhole(db, commit);
  }

  #moveOf({ table: { code }, move }: Commit): Schema['moves'] {
    const { number, request, at, act, notices, events, rolls, change } = move;
    const body = JSON.stringify({ at, act, notices, events, rolls, change });
    return { code, number, request, format: this.format, body };
  }

  #headOf({ table: { code }, summary, move }: Commit): Head {
    return {
      code,
      format: this.format,
      move: move.number,
      summary: JSON.stringify(summary),
      phase: summary.phase,
      listed: Number(summary.listed),
      unattended: Number(summary.unattended),
      deadline: summary.deadline,
      updated_at: move.at,
    };
  }

  async #writeWhole(db: Database, commit: Commit): Promise<void> {
    const { code, ...head } = this.#headOf(commit);
    const query =
      head.move === 0
        ? db.insertInto('games').values({ code, ...head })
        : db.updateTable('games').set(head).where('code', '=', code);
    const { numAffectedRows } = await db.executeQuery(query.compile());
    if (!numAffectedRows) throw new Error(`Game ${code} is no longer stored`);
    await writeSnapshot(db, commit.table);
  }

  async #alert(db: Database, commits: Commit[]): Promise<void> {
    const raising = commits.filter(({ alerts = [] }) => alerts.length > 0);
    const games = raising.map(({ table: { code } }) => ({ code }));
    const { found } = await this.#statements.subscribed(db, games);
    for (const { table, alerts = [] } of raising)
      if (found.some(({ code }) => code === table.code)) await queueAlerts(db, table.code, alerts);
  }
}
