// The tables that keep profiles. Every secret in them is a hash.
import type { Migration } from 'kysely';

export interface ProfileSchema {
  /** `id` never leaves the server, since it would link a person's tables. */
  profiles: { id: string; phrase: string | null; created_at: number; seen_at: number; face: number | null };
  /**
   * A browser that is signed in. `secret` is of its cookie, `link` of its offer to another device, and
   * `app_link` of that to the app which it may install.
   */
  devices: {
    id: string;
    profile: string;
    secret: string;
    label: string;
    created_at: number;
    seen_at: number;
    link: string | null;
    link_expires: number | null;
    app_link: string | null;
    app_link_expires: number | null;
  };
  /** Who a profile is at a table that it has been to. Of two people in one series, the one chosen later plays. */
  places: { profile: string; code: string; person: string; series: string; chosen_at: number };
}

export const PROFILES_MIGRATION: Migration = {
  async up({ schema }) {
    await schema
      .createTable('profiles')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('phrase', 'text', (column) => column.unique())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('seen_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema
      .createTable('devices')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('profile', 'text', (column) => column.notNull())
      .addColumn('secret', 'text', (column) => column.notNull().unique())
      .addColumn('label', 'text', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('seen_at', 'bigint', (column) => column.notNull())
      .addColumn('link', 'text', (column) => column.unique())
      .addColumn('link_expires', 'bigint')
      .execute();
    await schema.createIndex('devices_profile').on('devices').column('profile').execute();
    await schema
      .createTable('places')
      .addColumn('profile', 'text', (column) => column.notNull())
      .addColumn('code', 'text', (column) => column.notNull())
      .addColumn('person', 'text', (column) => column.notNull())
      .addColumn('series', 'text', (column) => column.notNull())
      .addColumn('chosen_at', 'bigint', (column) => column.notNull())
      .addPrimaryKeyConstraint('places_key', ['profile', 'series', 'code', 'person'])
      .execute();
    await schema.createIndex('places_code').on('places').column('code').execute();
  },
};
