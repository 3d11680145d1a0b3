// Opening the store only to read it, beside a server that may be writing: no lock, lease or migration.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Settings, StartError } from '../settings.ts';
import { DATABASE_FILE, type Database, readSqlite } from './database.ts';
import { Formats } from './format.ts';
import { connectPostgres } from './postgres.ts';
import { Store } from './store.ts';

const CONNECTIONS = 2;

function sqliteIn(folder: string): Database {
  const file = resolve(folder, DATABASE_FILE);
  if (!existsSync(file))
    throw new StartError(`There are no games in ${resolve(folder)}. Give the server's --data-dir.`);
  return readSqlite(file);
}

export async function openReadOnly({ DATA_DIR, DATABASE_URL }: Pick<Settings, 'DATA_DIR' | 'DATABASE_URL'>) {
  const formats = await Formats.shipped();
  const db = DATABASE_URL ? connectPostgres(DATABASE_URL, CONNECTIONS) : sqliteIn(DATA_DIR);
  return { store: new Store(db, formats), close: () => db.destroy() };
}
