// A table's pictures. One is found by its id alone, so a rematch and a downloaded replay still show it.
import { PICTURE_LIMITS } from '@monster-trainer/protocol/table';
import { bytes, type Database, textOf } from '../store/database.ts';
import type { CleanPicture } from './clean.ts';

interface Held {
  id: string;
  size: number;
  added_at: number;
}

export const fitTogether = (sizes: number[]): boolean =>
  sizes.length <= PICTURE_LIMITS.perTable && sizes.reduce((sum, size) => sum + size, 0) <= PICTURE_LIMITS.tableBytes;

export const picturesAt = (db: Database, code: string): Promise<Held[]> =>
  db.selectFrom('pictures').select(['id', 'size', 'added_at']).where('code', '=', code).execute();

export async function addPicture(db: Database, code: string, picture: CleanPicture, now: number): Promise<void> {
  const { id, bytes: webp } = picture;
  await db
    .insertInto('pictures')
    .values({ code, id, size: webp.length, added_at: now, body: Buffer.from(webp).toString('base64') })
    .onConflict((conflict) => conflict.columns(['code', 'id']).doUpdateSet({ added_at: now }))
    .execute();
}

export async function dropPictures(db: Database, code: string, ids: string[]): Promise<void> {
  if (ids.length > 0) await db.deleteFrom('pictures').where('code', '=', code).where('id', 'in', ids).execute();
}

export async function findPicture(db: Database, id: string): Promise<Buffer | null> {
  const row = await db.selectFrom('pictures').select(bytes('body')).where('id', '=', id).limit(1).executeTakeFirst();
  return row ? Buffer.from(textOf(row.body), 'base64') : null;
}
