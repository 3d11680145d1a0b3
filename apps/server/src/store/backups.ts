// Backing up the database while it is in use, and putting a backup in its place.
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
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Libsql from 'libsql';
import { bytes, closeSqlite, DATABASE_FILE, type Database, openSqlite, textOf } from './database.ts';
import { takeFolder } from './folder.ts';
import { LaterRelease } from './format.ts';
import { DamagedGame } from './saves.ts';
import { Store } from './store.ts';

/** SQLite keeps the latest commits beside the database, in files with these endings. */
const PARTS = ['', '-wal', '-shm'];

function withSqlite<T>(file: string, use: (sqlite: Libsql.Database) => T): T {
  const sqlite = new Libsql(file);
  try {
    sqlite.exec('PRAGMA busy_timeout = 10000');
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

const first = (sqlite: Libsql.Database, query: string): unknown => sqlite.prepare(query).pluck().all()[0];

/** Throws unless the file is a whole database of ours, and returns how many games it holds. */
function countGames(file: string): number {
  return withSqlite(file, (sqlite) => {
    // Through `exec` first: it reports a fault in the middle of a result, where reading rows may end the process.
    sqlite.exec('PRAGMA integrity_check');
    if (first(sqlite, 'PRAGMA integrity_check') !== 'ok') throw new Error('some of its pages are damaged');
    return Number(first(sqlite, 'SELECT count(*) FROM games'));
  });
}

/** A file appears under its name only once all of it is on the disk. */
function settle(draft: string, file: string): void {
  const handle = openSync(draft, 'r+');
  fsyncSync(handle);
  closeSync(handle);
  renameSync(draft, file);
}

/** Returns how many games the backup holds. */
export function backUp(dataDir: string, file: string): number {
  const database = join(dataDir, DATABASE_FILE);
  if (!existsSync(database)) throw new Error(`There is no database in ${dataDir}. Set DATA_DIR as the server has it.`);
  if (existsSync(file)) throw new Error(`${file} exists already. A backup never replaces a file.`);
  mkdirSync(dirname(file), { recursive: true });
  const scratch = mkdtempSync(`${file}.partial-`);
  try {
    const draft = join(scratch, DATABASE_FILE);
    // One read transaction, which a server's writes neither wait for nor disturb.
    withSqlite(database, (sqlite) => sqlite.prepare('VACUUM INTO ?').run([draft]));
    const games = countGames(draft);
    // It holds the dice secrets of games in play.
    chmodSync(draft, 0o600);
    settle(draft, file);
    return games;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function damagedGames(db: Database): Promise<string[]> {
  const store = new Store(db);
  const damaged: string[] = [];
  for (const row of await db.selectFrom('games').select(bytes('code')).execute()) {
    const code = textOf(row.code);
    await store.load(code).catch((error: unknown) => {
      if (!(error instanceof DamagedGame)) throw error;
      damaged.push(code);
    });
  }
  return damaged;
}

export interface Restored {
  games: number;
  /** Games that were damaged before they were backed up. */
  damaged: string[];
  /** Where the database that was replaced now is. */
  kept: string | null;
}

async function check(copy: string, file: string): Promise<Omit<Restored, 'kept'>> {
  try {
    const games = countGames(copy);
    const db = await openSqlite(copy);
    return { games, damaged: await damagedGames(db).finally(() => closeSqlite(db)) };
  } catch (cause) {
    const why =
      cause instanceof LaterRelease
        ? 'was made by a later release of Monster Trainer'
        : `is not a whole backup of Monster Trainer (${cause instanceof Error ? cause.message : cause})`;
    throw new Error(`${file} ${why}. Nothing was changed.`, { cause });
  }
}

function setAside(dataDir: string): string | null {
  const parts = PARTS.map((ending) => DATABASE_FILE + ending).filter((name) => existsSync(join(dataDir, name)));
  if (parts.length === 0) return null;
  const kept = mkdtempSync(join(dataDir, `replaced-${new Date().toISOString().slice(0, 10)}-`));
  for (const name of parts) renameSync(join(dataDir, name), join(kept, name));
  return kept;
}

export async function restore(dataDir: string, file: string): Promise<Restored> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file at ${file}.`);
  mkdirSync(dataDir, { recursive: true });
  const letGo = takeFolder(dataDir, 'restore');
  const scratch = mkdtempSync(join(dataDir, 'restoring-'));
  try {
    const copy = join(scratch, DATABASE_FILE);
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    // A database that was set aside after a crash has its last moves in its log.
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${copy}-wal`);
    const found = await check(copy, file);
    const kept = setAside(dataDir);
    settle(copy, join(dataDir, DATABASE_FILE));
    return { ...found, kept };
  } finally {
    rmSync(scratch, { recursive: true });
    letGo();
  }
}
