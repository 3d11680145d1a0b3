// One writer for each data folder. The lock is SQLite's own, on an empty file, so it ends with its process however that
// ends.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { DATABASE_FILE } from './database.ts';

const LOCK_FILE = 'in-use.lock';

/** Where a restore prepares its database. */
export const RESTORING = 'restoring';

export class FolderBusy extends Error {}

/** For a command, which must not make a database where there is none. */
export function databaseIn(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) throw new Error(`There is no database in ${folder}. Set DATA_DIR as the server has it.`);
  return file;
}

/** Whether a restore ended between moving one database out and the other in. */
export const isHalfRestored = (folder: string): boolean =>
  existsSync(join(folder, RESTORING)) && !existsSync(join(folder, DATABASE_FILE));

/** Throws `FolderBusy` if anybody else has it. Returns a function that releases it. */
export function useFolder(folder: string): () => void {
  const file = new Libsql(join(folder, LOCK_FILE));
  try {
    // With no journal on the disk, the lock can be taken when the disk is full.
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    throw error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY' ? new FolderBusy() : error;
  }
  return () => void file.close();
}

/** The same, for a command. `to` finishes the sentence "Stop it, then". */
export function takeFolder(folder: string, to: string): () => void {
  try {
    return useFolder(folder);
  } catch (error) {
    throw error instanceof FolderBusy ? new Error(`A server is using ${folder}. Stop it, then ${to}.`) : error;
  }
}
