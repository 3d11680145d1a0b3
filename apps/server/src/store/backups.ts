// Backing up the database while it is in use, and putting a backup in its place. Every connection is in a thread that
// has ended before its file is moved, since Windows cannot rename a file that is open.
import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { closeSqlite, DATABASE_FILE, openSqlite } from './database.ts';
import { databaseIn, RESTORING, takeFolder } from './folder.ts';
import { LaterRelease } from './format.ts';
import { type Damage, damageIn } from './inspection.ts';
import { type SqliteQuery, SqliteThread } from './sqlite-calls.ts';
import { spoilStamp } from './stamps.ts';

/** SQLite keeps the latest commits beside the database, in files with these endings. */
const PARTS = ['', '-wal', '-shm'];

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Returns each query's first value. The connection cannot write or checkpoint, so a server may be using the file. */
async function read(file: string, queries: SqliteQuery[]): Promise<unknown[]> {
  const thread = new SqliteThread({ file, readOnly: true });
  const { results } = await thread.call({ queries }).finally(() => thread.close());
  return results.map(({ rows }) => Object.values(rows[0] ?? {})[0]);
}

/** Throws unless the file is a whole database of ours, and returns how many games it holds. */
async function countGames(file: string): Promise<number> {
  const [, integrity, games] = await read(file, [
    // As a script first: that reports a fault in the middle of a result, where reading rows may end the process.
    { sql: 'PRAGMA integrity_check' },
    { sql: 'PRAGMA integrity_check', parameters: [] },
    { sql: 'SELECT count(*) FROM games', parameters: [] },
  ]);
  if (integrity !== 'ok') throw new Error('some of its pages are damaged');
  return Number(games);
}

/** So that a file gets its name only once all of it is on the disk. */
function flush(file: string): void {
  const handle = openSync(file, 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Returns how many games the backup holds. */
export async function backUp(dataDir: string, file: string): Promise<number> {
  const database = databaseIn(dataDir);
  if (existsSync(file)) throw new Error(`${file} exists already. A backup never replaces a file.`);
  mkdirSync(dirname(file), { recursive: true });
  const scratch = mkdtempSync(`${file}.partial-`);
  try {
    const draft = join(scratch, DATABASE_FILE);
    // One read transaction, which a server's writes neither wait for nor disturb.
    await read(database, [{ sql: 'VACUUM INTO ?', parameters: [draft] }]);
    const games = await countGames(draft);
    // It holds the dice secrets of games in play.
    chmodSync(draft, 0o600);
    flush(draft);
    renameSync(draft, file);
    return games;
  } catch (cause) {
    throw new Error(`No backup was made: ${reasonOf(cause)}.`, { cause });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export interface Restored extends Damage {
  games: number;
  /** Where the database that was replaced now is. */
  kept: string | null;
}

/** Checks and migrates the copy of `file`. It is marked as a copy, so no server can play on with its old secrets. */
async function prepare(copy: string, file: string): Promise<Omit<Restored, 'kept'>> {
  try {
    const games = await countGames(copy);
    const db = await openSqlite(copy);
    const damage = await spoilStamp(db)
      .then(() => damageIn(db))
      .finally(() => closeSqlite(db));
    if (existsSync(`${copy}-wal`)) throw Object.assign(new Error('the disk is full'), { code: 'SQLITE_FULL' });
    return { games, ...damage };
  } catch (cause) {
    if (cause instanceof LaterRelease) throw new Error(`${file} was made by a later release of Monster Trainer`);
    if (/^SQLITE_(FULL|IOERR)/.test(Reflect.get(Object(cause), 'code'))) throw cause;
    throw new Error(`${file} is not a whole backup of Monster Trainer (${reasonOf(cause)})`, { cause });
  }
}

/** Makes `copy` the folder's database, or else puts back whatever it has moved. Returns where the old one is. */
function swap(dataDir: string, copy: string): string | null {
  const parts = PARTS.map((ending) => DATABASE_FILE + ending).filter((name) => existsSync(join(dataDir, name)));
  const day = new Date().toISOString().slice(0, 10);
  const kept = parts.length > 0 ? mkdtempSync(join(dataDir, `replaced-${day}-`)) : null;
  const moves = kept ? parts.map((name) => ({ from: join(dataDir, name), to: join(kept, name) })) : [];
  const moved: typeof moves = [];
  try {
    for (const move of moves) {
      renameSync(move.from, move.to);
      moved.unshift(move);
    }
    renameSync(copy, join(dataDir, DATABASE_FILE));
    return kept;
  } catch (error) {
    try {
      for (const { from, to } of moved) renameSync(to, from);
    } catch (cause) {
      throw new Stranded(`The restore failed (${reasonOf(error)}). Move the files in ${kept} back to ${dataDir}.`, {
        cause,
      });
    }
    if (kept) rmdirSync(kept);
    throw error;
  }
}

/** The old database was moved, and could not be moved back. */
class Stranded extends Error {}

/** Games take their new seals when a server next opens the folder. */
export async function restore(dataDir: string, file: string): Promise<Restored> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file at ${file}.`);
  mkdirSync(dataDir, { recursive: true });
  const letGo = takeFolder(dataDir, 'restore');
  const scratch = join(dataDir, RESTORING);
  let stranded = false;
  try {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch, { mode: 0o700 });
    const copy = join(scratch, DATABASE_FILE);
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    // A database that was set aside after a crash has its last moves in its log.
    if (existsSync(`${file}-wal`)) {
      copyFileSync(`${file}-wal`, `${copy}-wal`);
      chmodSync(`${copy}-wal`, 0o600);
    }
    const found = await prepare(copy, file);
    flush(copy);
    return { ...found, kept: swap(dataDir, copy) };
  } catch (cause) {
    stranded = cause instanceof Stranded;
    throw stranded ? cause : new Error(`${reasonOf(cause)}. Nothing was changed.`, { cause });
  } finally {
    // Left in place, it keeps a server from starting an empty site.
    if (!stranded) rmSync(scratch, { recursive: true, force: true });
    letGo();
  }
}
