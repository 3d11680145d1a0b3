// The face that a profile keeps for its owner.
import type { Migration } from 'kysely';
import type { Database } from '../store/database.ts';

export const FACES_MIGRATION: Migration = {
  async up({ schema }) {
    await schema.alterTable('profiles').addColumn('face', 'bigint').execute();
  },
};

export async function keptFace(db: Database, profile: string): Promise<number | null> {
  const row = await db.selectFrom('profiles').select('face').where('id', '=', profile).executeTakeFirst();
  return row?.face ?? null;
}

export async function keepFace(db: Database, profile: string, face: number): Promise<void> {
  await db.updateTable('profiles').set({ face }).where('id', '=', profile).execute();
}
