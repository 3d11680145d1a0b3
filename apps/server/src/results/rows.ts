// The rows of a result. Each has its game's code as its key, so none can be stored twice.
import type { KeptTeam } from '@monster-trainer/protocol/table';
import type { CompiledQuery } from 'kysely';
import { type Bytes, type Database, textOf } from '../store/database.ts';
import type { Table } from '../table/table.ts';
import type { GameResult, ResultPlayer } from './result.ts';

/** How many of a winner's creatures a club shows. */
const CHAMPION_TEAM = 6;

export const playersIn = (body: Bytes): ResultPlayer[] => JSON.parse(textOf(body));

export function resultQueries(
  db: Database,
  { code, ruleset }: Pick<Table, 'code' | 'ruleset'>,
  { players, species }: GameResult,
  endedAt: number,
): CompiledQuery[] {
  const shown = players.map((player) => ({ ...player, team: player.won ? player.team.slice(0, CHAMPION_TEAM) : [] }));
  const teams = players.flatMap(({ person, place, won, resigned, note, team }) => {
    const kept: KeptTeam = { code, ruleset, endedAt, field: players.length, place, won, resigned, note, team };
    return person && team.length > 0 ? { code, person, ended_at: endedAt, body: JSON.stringify(kept) } : [];
  });
  const met = Object.entries(species).map(([person, own]) =>
    Object.entries(own).map(([id, one]) => ({ code, person, ruleset, species: id, body: JSON.stringify(one) })),
  );
  const inserts = [
    db.insertInto('results').values({ code, ruleset, ended_at: endedAt, body: JSON.stringify(shown) }),
    ...teams.map((row) => db.insertInto('kept_teams').values(row)),
    ...met.flatMap((rows) => (rows.length > 0 ? db.insertInto('met_species').values(rows) : [])),
  ];
  return inserts.map((insert) => insert.onConflict((conflict) => conflict.doNothing()).compile());
}
