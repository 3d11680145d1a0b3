// Reading one game back: from its snapshot and the moves since, or from all of its moves.
import { setImmediate } from 'node:timers/promises';
import type { HostedGame } from '../manifest.ts';
import type { GameRegistry } from '../registry.ts';
import type { Table } from '../table/table.ts';
import { snapshotChecksum } from './checksums.ts';
import { type Bytes, bytes, type Database, textOf } from './database.ts';
import { type Formats, LaterRelease, type Versions } from './format.ts';
import { LogReplayer } from './log-replayer.ts';
import { type MoveRow, parseMove } from './move-row.ts';
import { readMoveRows } from './move-rows.ts';
import { readable } from './readable.ts';
import { RECENT_MOVES, SNAPSHOT_EVERY, type StoredMove } from './records.ts';
import { snapshotQuery } from './snapshots.ts';

const PAGE = 100;

/** The database answered, but what it holds for this one game makes no sense. */
export class DamagedGame extends Error {}

/** Whether the fault is in one game's save, so that trying again will not help. */
export const isUnreadable = (error: unknown): boolean => error instanceof DamagedGame || error instanceof LaterRelease;

/** The game that a stored table is of. */
export function gameOf(registry: GameRegistry, { code, ruleset }: Table): HostedGame {
  const game = registry.get(ruleset);
  if (!game) throw new DamagedGame(`Game ${code} is of an unknown ruleset, ${ruleset}`);
  return game;
}

/** Whatever goes wrong in `read` is put down to that game's save. */
export function orDamaged<T>(code: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof LaterRelease) throw cause;
    throw new DamagedGame(`The save of game ${code} is damaged. ${(cause as Error).message}`, { cause });
  }
}

export interface MoveWithTable {
  move: StoredMove;
  table: Table;
}

interface GameRow {
  format: number;
  move: number;
  stored_bytes: number;
  snapshot: Bytes | null;
  checksum: Bytes | null;
}

export class Save {
  private constructor(
    private readonly db: Database,
    private readonly formats: Formats,
    private readonly code: string,
    private readonly game: GameRow,
  ) {}

  static async find(db: Database, formats: Formats, code: string): Promise<Save | null> {
    const game = await db
      .selectFrom('games')
      .leftJoin('snapshots', 'snapshots.code', 'games.code')
      .select(['format', 'move', 'stored_bytes', bytes('snapshot'), bytes('checksum')])
      .select((eb) =>
        eb.selectFrom('moves').select('number').where('code', '=', code).orderBy('number', 'desc').limit(1).as('last'),
      )
      .where('games.code', '=', code)
      .executeTakeFirst();
    // Were the game's own number trusted, a changed digit in it would silently take moves back.
    return game ? new Save(db, formats, code, { ...game, move: Math.max(game.move, game.last ?? 0) }) : null;
  }

  async latest(): Promise<{ table: Table; recent: StoredMove[]; rebuilt: boolean; storedBytes: number }> {
    const rows = await this.#rows(this.game.move + 1 - Math.max(SNAPSHOT_EVERY, RECENT_MOVES), this.game.move);
    const [fromSnapshot] = readable([rows], (since) => this.#fromSnapshot(since));
    const table = fromSnapshot ?? (await this.#rebuild());
    // A table changes its game only in the lobby, where no move has events.
    const recent = readable(rows.slice(-RECENT_MOVES), (row) => {
      const { move, shape } = parseMove(row, this.formats);
      return this.formats.move(move, shape, table.ruleset);
    });
    return { table, recent, rebuilt: !fromSnapshot, storedBytes: this.game.stored_bytes };
  }

  /** Every move, with the table that it led to. */
  async *steps(): AsyncGenerator<MoveWithTable> {
    const replayer = new LogReplayer(this.formats);
    do {
      const from = replayer.next;
      const rows = await this.#rows(from, Math.min(from + PAGE - 1, this.game.move));
      yield* orDamaged(this.code, () => {
        if (rows.length === 0) throw new Error(`Move ${from} is missing`);
        return rows.map((row) => ({ move: replayer.add(row), table: replayer.table }));
      });
      // Games in play get their turn between pages.
      await setImmediate();
    } while (replayer.next <= this.game.move);
  }

  /** The number of the first move that is missing or has changed. It is much quicker than `steps`. */
  async firstBadMove(): Promise<number | null> {
    for (let from = 0; from <= this.game.move; from += PAGE) {
      const to = Math.min(from + PAGE - 1, this.game.move);
      const sound = readable(await this.#rows(from, to), (row) => parseMove(row, this.formats).move.number);
      for (let number = from; number <= to; number++) if (sound[number - from] !== number) return number;
    }
    return null;
  }

  #rows(from: number, to: number): Promise<MoveRow[]> {
    return readMoveRows(this.db, this.code, from, to);
  }

  #fromSnapshot(rows: MoveRow[]): Table {
    const { format, move, snapshot, checksum } = this.game;
    const json = textOf(snapshot ?? '');
    const sum = checksum && textOf(checksum);
    if (sum && sum !== snapshotChecksum(json, format) && sum !== snapshotChecksum(json))
      throw new Error('The snapshot has changed');
    const { versions = {}, ...stored }: Table & { versions?: Versions } = JSON.parse(json);
    const replayer = new LogReplayer(this.formats, { table: stored, shape: { format, versions } });
    for (const row of rows) if (row.number >= replayer.next) replayer.add(row);
    const { table } = replayer;
    if (table.move !== move || table.code !== this.code) throw new Error(`It stops at move ${table.move} of ${move}`);
    return table;
  }

  async #rebuild(): Promise<Table> {
    let table: Table | undefined;
    for await (const step of this.steps()) table = step.table;
    if (table?.code !== this.code) throw new DamagedGame(`The moves of game ${this.code} are another game's`);
    // The repair only saves rebuilding next time, so a database that takes no writes does not stop the game from
    // opening.
    await this.#repair(table).catch(() => {});
    return table;
  }

  async #repair(table: Table): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      const game = db.updateTable('games').where('code', '=', this.code).where('move', '=', table.move);
      const { numUpdatedRows } = await game.set({ format: this.formats.latest }).executeTakeFirstOrThrow();
      if (numUpdatedRows) await snapshotQuery(db, table, this.formats).execute();
    });
  }
}
