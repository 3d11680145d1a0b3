// The tables that keep clubs, the results of games, and what profiles keep from them.
import type { Counter } from '@monster-trainer/engine/core';
import type { ColumnDefinitionBuilder, Migration } from 'kysely';

export type MemberStatus = 'in' | 'left' | 'removed';

export interface ClubSchema {
  /** `books` is a cache of its first `games` results. `edition` rises whenever that is written. */
  clubs: { id: string; name: string; key: string; owner: string; games: number; edition: number; books: string };
  /** `successor` is who their results go to if no profile is left to this member, after a merge. */
  club_members: {
    id: string;
    club: string;
    name: string;
    counter: Counter;
    status: MemberStatus;
    joined_at: number;
    successor: string | null;
  };
  /** Who a profile is in a club. After a merge, several profiles can be one member. */
  memberships: { profile: string; club: string; member: string };
  /** `number` is null until its result is in the books, and `crowned` and `changes` are set with it. */
  club_tables: {
    code: string;
    club: string;
    /** Until then, its players may join without the link. */
    invites_until: number;
    number: number | null;
    crowned: number;
    changes: string;
  };
  /** Which member a person at a club's table is. It outlasts their profile, which `places` does not. */
  club_seats: { code: string; person: string; club: string; member: string };
  /** One for each finished game, written with its last move. */
  results: { code: string; ruleset: string; ended_at: number; body: string };
  /** The creatures that a person ended a game with. */
  kept_teams: { code: string; person: string; ended_at: number; body: string };
  met_species: { code: string; person: string; ruleset: string; species: string; body: string };
  favourites: { profile: string; id: string; ruleset: string; saved_at: number; body: string };
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export const CLUBS_MIGRATION: Migration = {
  async up({ schema }) {
    const table = (name: string, key: string[], texts: string[], numbers: string[] = []) => {
      let made = schema.createTable(name).addPrimaryKeyConstraint(`${name}_key`, key as never[]);
      for (const column of [...key, ...texts]) made = made.addColumn(column, 'text', required);
      for (const column of numbers) made = made.addColumn(column, 'bigint', required);
      return made;
    };
    const index = (name: string, columns: string[]) =>
      schema
        .createIndex(`${name}_${columns.join('_')}`)
        .on(name)
        .columns(columns)
        .execute();

    await table('clubs', ['id'], ['name', 'key', 'owner', 'books'], ['games', 'edition']).execute();
    await table('club_members', ['id'], ['club', 'name', 'counter', 'status'], ['joined_at'])
      .addColumn('successor', 'text')
      .execute();
    await index('club_members', ['club']);
    await table('memberships', ['profile', 'club'], ['member']).execute();
    await index('memberships', ['club', 'member']);
    await table('club_tables', ['code'], ['club', 'changes'], ['invites_until', 'crowned'])
      .addColumn('number', 'bigint')
      .execute();
    await index('club_tables', ['club', 'number']);
    await index('club_tables', ['club', 'crowned', 'number']);
    await table('club_seats', ['code', 'person'], ['club', 'member']).execute();
    await index('club_seats', ['club', 'member']);
    await table('results', ['code'], ['ruleset', 'body'], ['ended_at']).execute();
    await table('kept_teams', ['code', 'person'], ['body'], ['ended_at']).execute();
    await table('met_species', ['code', 'person', 'ruleset', 'species'], ['body']).execute();
    await table('favourites', ['profile', 'id'], ['ruleset', 'body'], ['saved_at']).execute();
  },
};
