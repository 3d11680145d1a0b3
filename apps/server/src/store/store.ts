// Stored games: committing moves, waking a table from them, and listing games without waking any.
import type { ChatLine } from '@monster-trainer/protocol';
import type { Summary, Table } from '../table/table.ts';
import type { Database, Schema } from './database.ts';
import { upgraded } from './format.ts';
import { type Commit, fold, RECENT_MOVES, SNAPSHOT_EVERY, type StoredMove } from './records.ts';
import { Writer } from './writer.ts';

export const RECENT_CHAT = 100;
const LISTED_GAMES = 50;
const HISTORY_PAGE = 100;

/** The database answered, but what it holds for this one game makes no sense. */
export class DamagedGame extends Error {}

export interface Loaded {
  table: Table;
  recent: StoredMove[];
  chat: ChatLine[];
}

export type Listed = Summary & { updatedAt: number };

const moveOf = ({ number, request, body }: Schema['moves']): StoredMove => ({ number, request, ...JSON.parse(body) });

/** For rows that a list can do without: a damaged one is left out. */
function readable<Row, T>(rows: Row[], read: (row: Row) => T): T[] {
  return rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch {
      return [];
    }
  });
}

const summaries = (db: Database) =>
  db.selectFrom('games').select(['summary', 'updated_at']).orderBy('updated_at', 'desc');

function listedOf(row: Pick<Schema['games'], 'summary' | 'updated_at'>): Listed {
  const summary: Summary = JSON.parse(row.summary);
  if (![summary.players, summary.people, summary.waitingOn].every(Array.isArray)) throw new DamagedGame();
  return { ...summary, updatedAt: row.updated_at };
}

function restore(game: Schema['games'], rows: Schema['moves'][]): Table {
  const table: Table = JSON.parse(game.snapshot);
  for (const row of rows) if (row.number > table.move) fold(table, moveOf(row));
  if (table.move !== game.move || table.code !== game.code)
    throw new Error(`It stops at move ${table.move} of ${game.move}`);
  return upgraded(table, game.format);
}

export class Store {
  readonly #writer: Writer;

  constructor(readonly db: Database) {
    this.#writer = new Writer(db);
  }

  commit(commits: Commit[]): Promise<void> {
    return this.#writer.commit(commits);
  }

  /** The request that made a move, or null if there is no such move. */
  async requestOf(code: string, number: number): Promise<string | null> {
    const row = await this.db
      .selectFrom('moves')
      .select('request')
      .where('code', '=', code)
      .where('number', '=', number)
      .executeTakeFirst();
    return row?.request ?? null;
  }

  async load(code: string): Promise<Loaded | null> {
    const game = await this.db.selectFrom('games').selectAll().where('code', '=', code).executeTakeFirst();
    if (!game) return null;
    const rows = await this.db
      .selectFrom('moves')
      .selectAll()
      .where('code', '=', code)
      .where('number', '>', game.move - Math.max(SNAPSHOT_EVERY, RECENT_MOVES))
      .where('number', '<=', game.move)
      .orderBy('number')
      .execute();
    const chat = await this.db
      .selectFrom('chat')
      .select('body')
      .where('code', '=', code)
      .orderBy('at', 'desc')
      .limit(RECENT_CHAT)
      .execute();
    try {
      return {
        table: restore(game, rows),
        recent: readable(rows.slice(-RECENT_MOVES), moveOf),
        chat: readable(chat.reverse(), ({ body }): ChatLine => JSON.parse(body)),
      };
    } catch (cause) {
      throw new DamagedGame(`The save of game ${code} is damaged`, { cause });
    }
  }

  /** Every move of a game, a page at a time. */
  async *history(code: string): AsyncGenerator<StoredMove[]> {
    for (let from = 0; ; from += HISTORY_PAGE) {
      const rows = await this.db
        .selectFrom('moves')
        .selectAll()
        .where('code', '=', code)
        .where('number', '>=', from)
        .where('number', '<', from + HISTORY_PAGE)
        .orderBy('number')
        .execute();
      if (rows.length === 0) return;
      yield readable(rows, moveOf);
    }
  }

  async addChat(code: string, line: ChatLine): Promise<void> {
    await this.db
      .insertInto('chat')
      .values({ code, id: line.id, at: line.at, body: JSON.stringify(line) })
      .execute();
  }

  /** Public games that have moved since `since`, latest first. */
  async listed(since: number): Promise<Listed[]> {
    const games = summaries(this.db).where('listed', '=', 1).where('updated_at', '>', since).limit(LISTED_GAMES);
    return readable(await games.execute(), listedOf);
  }

  async summariesOf(codes: string[]): Promise<Listed[]> {
    return codes.length === 0 ? [] : readable(await summaries(this.db).where('code', 'in', codes).execute(), listedOf);
  }

  /** The games whose deadline has come. */
  async due(now: number): Promise<string[]> {
    const rows = await this.db.selectFrom('games').select('code').where('deadline', '<=', now).execute();
    return rows.map(({ code }) => code);
  }
}
