// The rows that a group of moves writes. A move adds one row and changes one small one, and the group shares each
// query.
import { sql } from 'kysely';
import { firstPosts } from '../alerts/group/bulletins.ts';
import { queuePosts } from '../alerts/group/chats.ts';
import { queueAlerts } from '../alerts/outbox.ts';
import { clubQueries } from '../clubs/commit-queries.ts';
import { keptQueries } from '../results/rows.ts';
import type { Table } from '../table/table.ts';
import { type Batched, runBatch } from './batch.ts';
import { rowChecksum } from './checksums.ts';
import type { Database, Schema } from './database.ts';
import type { Formats } from './format.ts';
import { journalRowsOf } from './journal.ts';
import { bodyOf } from './move-row.ts';
import { type Commit, SNAPSHOT_EVERY, type StoredMove } from './records.ts';
import { snapshotQuery } from './snapshots.ts';
import { statement } from './statement.ts';

/** Its `stored_bytes` are those to be added. */
type Head = Schema['games'];

/** PostgreSQL takes a parameter in a list of values for text, unless it is told otherwise. */
const whole = (value: number | null) => sql`cast(${value} as bigint)`;

const valuesOf = (head: Head) =>
  sql`(${head.code}, ${whole(head.format)}, ${whole(head.move)}, ${head.summary}, ${head.phase}, ${whole(head.listed)},
    ${whole(head.unattended)}, ${whole(head.deadline)}, ${whole(head.updated_at)}, ${whole(head.stored_bytes)})`;

const statementsFor = (db: Database) => ({
  addMoves: statement(1, (moves: Schema['moves'][]) => db.insertInto('moves').values(moves)),
  addJournal: statement(1, (rows: Schema['journal'][]) => db.insertInto('journal').values(rows)),
  setHeads: statement(1, (heads: Head[]) => ({
    compile: () =>
      sql`UPDATE games SET move = column3, summary = column4, phase = column5, listed = column6, unattended = column7,
          deadline = column8, updated_at = column9, stored_bytes = stored_bytes + column10
        FROM (VALUES ${sql.join(heads.map(valuesOf))}) AS heads
        WHERE code = column1 AND format = column2 AND move < column3`.compile(db),
  })),
  subscribed: statement(0, (games: { code: string }[]) => {
    const codes = games.map(({ code }) => code);
    const byProfile = db
      .selectFrom('places')
      .innerJoin('profile_subscriptions', 'profile_subscriptions.profile', 'places.profile')
      .select('code')
      .where('code', 'in', codes);
    return db.selectFrom('subscriptions').select('code').where('code', 'in', codes).union(byProfile);
  }),
});

/** A commit as text, ready to be written. */
export interface Encoded<Made = Commit> {
  commit: Made;
  move: Schema['moves'];
  journal: Schema['journal'][];
  /** What it adds to the database for good. A snapshot takes the place of the one before, so it does not count. */
  bytes: number;
}

export class Rows {
  readonly #statements: ReturnType<typeof statementsFor>;

  constructor(
    private readonly db: Database,
    private readonly formats: Formats,
  ) {
    this.#statements = statementsFor(db);
  }

  encode<Made extends Pick<Commit, 'table' | 'move' | 'shown'>>(commit: Made): Encoded<Made> {
    const { formats } = this;
    const format = formats.latest;
    const { code } = commit.table;
    const { number, request } = commit.move;
    const body = bodyOf(commit.move, formats.versionsOf(commit.table), commit.shown);
    const checksum = rowChecksum([code, number, format, request], body);
    const journal = journalRowsOf(commit, formats);
    const bytes = journal.reduce((sum, { event }) => sum + Buffer.byteLength(event), Buffer.byteLength(body));
    return { commit, move: { code, number, request, format, body, checksum }, journal, bytes };
  }

  /** It is all that the transaction does, so the usual group is one batch, with its commit. `others` travel with it. */
  async write(transaction: Database, group: Encoded[], others: Batched[]): Promise<void> {
    const { addMoves, addJournal, setHeads, subscribed } = this.#statements;
    const { wholes, latest } = this.#headsOf(group);
    const raising = group.map(({ commit }) => commit).filter(({ alerts = [] }) => alerts.length > 0);
    const posting = group.flatMap(({ commit: { table, move, club, posts: raised = [] } }) => {
      const posts = move.number === 0 ? firstPosts(table, club, move.at) : raised;
      return posts.length > 0 ? { table, posts } : [];
    });
    const heads = setHeads(latest.map(({ head }) => head));
    const queries: Batched[] = [
      // The key (code, number) stops a second writer. One so far behind that its number is packed finds no head to set.
      ...addMoves(group.map(({ move }) => move)),
      ...addJournal(group.flatMap(({ journal }) => journal)),
      ...wholes,
      ...heads,
      ...group.flatMap(({ commit: { table, move, kept } }) => (kept ? keptQueries(this.db, table, kept, move.at) : [])),
      ...group.flatMap(({ commit }) => clubQueries(this.db, commit)),
      ...subscribed(raising.map(({ table: { code } }) => ({ code }))),
      ...others,
    ];
    const results = await runBatch(transaction, queries, posting.length === 0);
    const missed = queries.filter(({ expected }, at) => expected && expected !== results[at]?.count);
    if (missed.some((query) => !heads.includes(query))) throw new Error('The game is no longer stored');
    if (missed.length > 0) for (const { commit, head } of latest) await this.#changeFormat(transaction, commit, head);
    const subscribers = new Set(results.flatMap(({ rows }) => rows as { code: string }[]).map(({ code }) => code));
    for (const { table, alerts = [] } of raising)
      if (subscribers.has(table.code)) await queueAlerts(transaction, table.code, alerts);
    for (const { table, posts } of posting) await queuePosts(transaction, table, posts);
  }

  /** Stores a move that nobody made, with its table whole. The game's listing, and its time there, stay as they are. */
  async amend(transaction: Database, table: Table, move: StoredMove): Promise<void> {
    const { code } = table;
    const { move: row, bytes } = this.encode({ table, move });
    const game = this.db
      .updateTable('games')
      .set((eb) => ({ move: move.number, format: this.formats.latest, stored_bytes: eb('stored_bytes', '+', bytes) }))
      .where('code', '=', code);
    const rest = [game, snapshotQuery(this.db, table, this.formats)].map((query) => query.compile());
    await runBatch(transaction, [...this.#statements.addMoves([row]), ...rest], false);
  }

  /** The queries that store tables whole, and for each game its last move, unless that is one of those. */
  #headsOf(group: Encoded[]) {
    const wholes: Batched[] = [];
    const latest = new Map<string, { commit: Commit; bytes: number }>();
    for (const { commit, bytes: own } of group) {
      const { code } = commit.table;
      const { number } = commit.move;
      const bytes = own + (latest.get(code)?.bytes ?? 0);
      if (number % SNAPSHOT_EVERY !== 0) latest.set(code, { commit, bytes });
      else {
        latest.delete(code);
        wholes.push(...this.#whole(commit, this.#headOf(commit, bytes)));
      }
    }
    const headed = [...latest.values()].map(({ commit, bytes }) => ({ commit, head: this.#headOf(commit, bytes) }));
    return { wholes, latest: headed };
  }

  #headOf({ table: { code }, summary, move }: Commit, bytes: number): Head {
    return {
      code,
      format: this.formats.latest,
      move: move.number,
      summary: JSON.stringify(summary),
      phase: summary.phase,
      listed: Number(summary.listed),
      unattended: Number(summary.unattended),
      deadline: summary.deadline,
      updated_at: move.at,
      stored_bytes: bytes,
    };
  }

  #whole({ table }: Commit, { code, ...head }: Head): Batched[] {
    const game =
      head.move === 0
        ? this.db.insertInto('games').values({ code, ...head })
        : this.db
            .updateTable('games')
            .set((eb) => ({ ...head, stored_bytes: eb('stored_bytes', '+', head.stored_bytes) }))
            .where('code', '=', code)
            .where('move', '<', head.move);
    return [{ ...game.compile(), expected: 1 }, snapshotQuery(this.db, table, this.formats).compile()];
  }

  /** The first move in a new format is stored whole too. */
  async #changeFormat(transaction: Database, commit: Commit, head: Head): Promise<void> {
    const game = await transaction
      .selectFrom('games')
      .select(['format', 'move'])
      .where('code', '=', head.code)
      .executeTakeFirst();
    if (!game) throw new Error('The game is no longer stored');
    if (game.move > head.move) throw new Error('Another writer has gone on with the game');
    if (game.format !== this.formats.latest) await runBatch(transaction, this.#whole(commit, head), false);
  }
}
