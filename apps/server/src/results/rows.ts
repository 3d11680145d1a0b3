// The rows of a result, and of what is kept before it. Each has its game's code as its key, so none can be stored twice.
import type { KeptTeam } from '@monster-trainer/protocol/table';
import type { CompiledQuery } from 'kysely';
import { type Bytes, type Database, textOf } from '../store/database.ts';
import type { Table } from '../table/table.ts';
import type { Kept } from './keeping.ts';
import type { Met } from './met.ts';
import type { GameResult, ResultPlayer } from './result.ts';

/** How many of a winner's creatures a club shows. */
const CHAMPION_TEAM = 6;

export const playersIn = (body: Bytes): ResultPlayer[] => JSON.parse(textOf(body));

type Game = Pick<Table, 'code' | 'ruleset' | 'seating'>;

/** The team that somebody ends with takes the place of one that they resigned with. */
function teamQueries(db: Database, { code, ruleset }: Game, players: Kept['leavers'], field: number, endedAt: number) {
  return players.flatMap(({ person, place, won, resigned, note, team }) => {
    if (!person || team.length === 0) return [];
    const kept: KeptTeam = { code, ruleset, endedAt, field, place, won, resigned, note, team };
    const row = { ended_at: endedAt, body: JSON.stringify(kept) };
    return db
      .insertInto('kept_teams')
      .values({ code, person, ...row })
      .onConflict((conflict) => conflict.columns(['code', 'person']).doUpdateSet(row))
      .compile();
  });
}

const speciesQueries = (db: Database, { code, ruleset }: Game, met: Met): CompiledQuery[] =>
  Object.entries(met).map(([person, own]) =>
    db
      .insertInto('met_species')
      .values(own.map(([species, one]) => ({ code, person, ruleset, species, body: JSON.stringify(one) })))
      .onConflict((conflict) => conflict.doNothing())
      .compile(),
  );

export const keptQueries = (db: Database, game: Game, { species, leavers }: Kept, at: number): CompiledQuery[] => [
  ...teamQueries(db, game, leavers, game.seating.length, at),
  ...speciesQueries(db, game, species),
];

export function resultQueries(
  db: Database,
  game: Game,
  { players, species }: GameResult,
  endedAt: number,
): CompiledQuery[] {
  const shown = players.map((player) => ({ ...player, team: player.won ? player.team.slice(0, CHAMPION_TEAM) : [] }));
  const result = db
    .insertInto('results')
    .values({ code: game.code, ruleset: game.ruleset, ended_at: endedAt, body: JSON.stringify(shown) })
    .onConflict((conflict) => conflict.doNothing());
  return [
    result.compile(),
    ...teamQueries(db, game, players, players.length, endedAt),
    ...speciesQueries(db, game, species),
  ];
}
