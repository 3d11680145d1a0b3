// The table that keeps uploaded pictures, apart from the moves that name them.
import type { Migration } from 'kysely';

export interface PictureSchema {
  /** `body` is WebP in base 64, which both kinds of database hold and copy alike. `size` is its length as WebP. */
  pictures: { code: string; id: string; size: number; added_at: number; body: string };
}

export const PICTURES_MIGRATION: Migration = {
  async up({ schema }) {
    await schema
      .createTable('pictures')
      .addColumn('code', 'text', (column) => column.notNull())
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('size', 'integer', (column) => column.notNull())
      .addColumn('added_at', 'bigint', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('pictures_key', ['code', 'id'])
      .execute();
    await schema.createIndex('pictures_id').on('pictures').column('id').execute();
  },
};
