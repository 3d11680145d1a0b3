// One writer for each data folder. The lock is SQLite's own, on an empty file, so it ends with its process however that
// ends.
import { join } from 'node:path';
import Libsql from 'libsql';

const LOCK_FILE = 'in-use.lock';

export class FolderBusy extends Error {}

/** Throws `FolderBusy` if anybody else has it. Returns a function that lets go. */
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
