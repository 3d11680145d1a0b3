// Who is using a data folder. The lock is SQLite's own, on an empty file, so it ends with its process however that ends.
import { join } from 'node:path';
import Libsql from 'libsql';

const LOCK_FILE = 'in-use.lock';

export class FolderBusy extends Error {}

function lock(folder: string, statements: string): () => void {
  const file = new Libsql(join(folder, LOCK_FILE));
  try {
    file.exec(statements);
  } catch (error) {
    file.close();
    throw error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY' ? new FolderBusy() : error;
  }
  return () => void file.close();
}

/** As a server does. Returns a function that lets go. */
export const useFolder = (folder: string) => lock(folder, 'BEGIN; SELECT count(*) FROM sqlite_master');

/** As a restore does: nobody else may be using it. Returns a function that lets go. */
export function takeFolder(folder: string, to: 'restore' | 'move'): () => void {
  try {
    return lock(folder, 'BEGIN EXCLUSIVE');
  } catch (error) {
    throw error instanceof FolderBusy ? new Error(`A server is using ${folder}. Stop it, then ${to}.`) : error;
  }
}
