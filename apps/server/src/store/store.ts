// Stored games: committing moves, waking a table from them, and listing games without waking any.

import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { ChatLine, JournalPage, JournalQuery } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import type { Summary } from '../table/summary.ts';
import type { Table } from '../table/table.ts';
import { type Bytes, bytes, type Database, textOf } from './database.ts';
import type { Formats } from './format.ts';
import type { GameLocks } from './game-locks.ts';
import { readJournal } from './journal.ts';
import { readMoveRows } from './move-rows.ts';
import { Packer } from './packer.ts';
import { readable } from './readable.ts';
import { type Commit, SNAPSHOT_EVERY, type StoredMove } from './records.ts';
import { moveMadeBy } from './requests.ts';
import { DamagedGame, type MoveWithTable, Save } from './saves.ts';
import { Writer } from './writer.ts';

export const RECENT_CHAT = 100;
const LISTED_GAMES = 50;
/** Any more wait for the next sweep. */
const DELETED_AT_ONCE = 10_000;

export interface Loaded {
  table: Table;
  recent: StoredMove[];
  chat: ChatLine[];
  /** The snapshot was damaged, and the table was put together from all of its moves. */
  rebuilt: boolean;
  /** The size of all its moves and its journal. `commit` says what each move adds. */
  storedBytes: number;
}

export type Listed = Summary & { updatedAt: number };

const summaries = (db: Database) =>
  db
    .selectFrom('games')
    .select([bytes('summary'), 'updated_at'])
    .orderBy('updated_at', 'desc');

function listedOf(row: { summary: Bytes; updated_at: number }): Listed {
  const summary: Summary = JSON.parse(textOf(row.summary));
  if (![summary.players, summary.people, summary.waitingOn].every(Array.isArray)) throw new DamagedGame();
  return { ...summary, updatedAt: row.updated_at };
}

export class Store {
  readonly packer: Packer;
  readonly #writer: Writer;

  constructor(
    readonly db: Database,
    readonly formats: Formats,
    /** For a database that several processes may be using. */
    readonly locks?: GameLocks,
  ) {
    this.#writer = new Writer(db, formats, locks?.guard.bind(locks));
    this.packer = new Packer(db, (queries) => this.#writer.run(queries));
  }

  /** Resolves to the bytes that the moves added to their games. */
  async commit(commits: Commit[]): Promise<number> {
    const bytes = await this.#writer.commit(commits);
    for (const { table, move } of commits)
      if (move.number > 0 && move.number % SNAPSHOT_EVERY === 0) this.packer.packBefore(table.code, move.number);
    return bytes;
  }

  /** The request that made a move, or null if there is no such move. */
  async requestOf(code: string, number: number): Promise<string | null> {
    await this.locks?.settle(code);
    const [row] = await readMoveRows(this.db, code, number, number);
    return row ? textOf(row.request) : null;
  }

  moveMadeBy(code: string, request: string): Promise<number | null> {
    return moveMadeBy(this.db, code, request);
  }

  async load(code: string): Promise<Loaded | null> {
    const save = await Save.find(this.db, this.formats, code);
    if (!save) return null;
    const latest = await save.latest();
    const chat = await this.db
      .selectFrom('chat')
      .select(bytes('body'))
      .where('code', '=', code)
      .orderBy('at', 'desc')
      .limit(RECENT_CHAT)
      .execute();
    return { ...latest, chat: readable(chat.reverse(), ({ body }): ChatLine => JSON.parse(textOf(body))) };
  }

  /** Every move of a game, with the table that it led to. Nothing, if there is no such game. */
  async *history(code: string): AsyncGenerator<MoveWithTable> {
    const save = await Save.find(this.db, this.formats, code);
    if (save) yield* save.steps();
  }

  journal(code: string, viewer: SeatId | null, query: JournalQuery): Promise<JournalPage<Shapes>> {
    return readJournal(this.db, this.formats, code, viewer, query);
  }

  /** Lines from before `keepFrom` are never shown again, so they go. */
  async addChat(code: string, line: ChatLine, keepFrom: number): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await this.locks?.guard(db, [code]);
      await db.deleteFrom('chat').where('code', '=', code).where('at', '<', keepFrom).execute();
      await db
        .insertInto('chat')
        .values({ code, id: line.id, at: line.at, body: JSON.stringify(line) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  /**
   * Public games that have moved since `since`, or since the earlier `sinceByPost` if they are unattended. Latest
   * first.
   */
  async listed(since: number, sinceByPost: number): Promise<Listed[]> {
    const games = summaries(this.db)
      .where('listed', '=', sql.lit(1))
      .where('updated_at', '>', sinceByPost)
      .where(({ eb, or }) => or([eb('unattended', '=', 1), eb('updated_at', '>', since)]))
      .limit(LISTED_GAMES);
    return readable(await games.execute(), listedOf);
  }

  async summariesOf(codes: string[]): Promise<Listed[]> {
    // These come as they were sent, and PostgreSQL refuses text with a NUL in it.
    const asked = codes.filter((code) => !code.includes('\0'));
    return asked.length === 0 ? [] : readable(await summaries(this.db).where('code', 'in', asked).execute(), listedOf);
  }

  /** The games whose deadline has come, or whose bots have work to finish. */
  async due(now: number): Promise<string[]> {
    const rows = await this.db.selectFrom('games').select(bytes('code')).where('deadline', '<=', now).execute();
    return readable(rows, ({ code }) => textOf(code));
  }

  /** Deletes the lobbies that have not moved since `before` and that `abandoned` picks, and returns their codes. */
  deleteLobbies(before: number, abandoned: (lobby: Listed) => boolean): Promise<string[]> {
    // One transaction, so that no lobby can be loaded or started between being picked and being deleted.
    return this.db.transaction().execute(async (db) => {
      const rows = await summaries(db).where('phase', '=', sql.lit('lobby')).where('updated_at', '<', before).execute();
      const picked = readable(rows, listedOf)
        .filter((game) => game.phase === 'lobby' && abandoned(game))
        .slice(0, DELETED_AT_ONCE)
        .map(({ code }) => code);
      const codes = (await this.locks?.lockUnused(db, picked, before)) ?? picked;
      if (codes.length === 0) return [];
      const tables = [
        'games',
        'snapshots',
        'pictures',
        'moves',
        'blocks',
        'requests',
        'chat',
        'journal',
        'subscriptions',
        'places',
        'club_tables',
        'club_seats',
      ] as const;
      for (const table of tables) await db.deleteFrom(table).where('code', 'in', codes).execute();
      return codes;
    });
  }
}
