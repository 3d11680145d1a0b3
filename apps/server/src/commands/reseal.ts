// `monster-trainer reseal`
import { resolve } from 'node:path';
import { closeSqlite, openSqlite } from '../store/database.ts';
import { databaseIn, takeFolder } from '../store/folder.ts';
import { Formats } from '../store/format.ts';
import { maintainPostgres } from '../store/postgres.ts';
import { FolderStamp, resealPostgresIfCopied, spoilStamp } from '../store/stamps.ts';
import type { Invocation } from './command.ts';
import { gamesIn } from './sqlite-site.ts';

async function inFolder(folder: string, formats: Formats): Promise<string[]> {
  const file = databaseIn(folder);
  const letGo = takeFolder(folder, 'reseal');
  try {
    const db = await openSqlite(file);
    return await spoilStamp(db)
      .then(() => new FolderStamp(db, folder).resealIfCopied(formats))
      .finally(() => closeSqlite(db));
  } finally {
    letGo();
  }
}

async function inPostgres(url: string, formats: Formats): Promise<string[]> {
  const db = await maintainPostgres(url);
  return spoilStamp(db)
    .then(() => resealPostgresIfCopied(db, formats))
    .finally(() => db.destroy());
}

export async function run({ settings }: Invocation): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings();
  const formats = await Formats.shipped();
  const codes = await (DATABASE_URL ? inPostgres(DATABASE_URL, formats) : inFolder(resolve(DATA_DIR), formats));
  console.log(`Gave new dice secrets to ${gamesIn(codes.length)}`);
}
