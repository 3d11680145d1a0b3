// The games that every host plays. Bots play them afresh in each run, on dice fixed by a seed, so that a load client
// has only to read out the next command.
import { type Bot, normalBot } from '@monster-trainer/bots';
import { commitmentOf, type SeatId, seededRandom } from '@monster-trainer/engine/core';
import {
  type Command,
  type Game,
  type MonsterTrainer,
  monsterTrainer,
  type Options,
  PRESETS,
} from '@monster-trainer/engine/trainer';
import { personOf } from '../../server/src/secrets.ts';
import type { Commit } from '../../server/src/store/records.ts';
import type { Table } from '../../server/src/table/table.ts';
import { Scribe } from './scribe.ts';

export const PLAYERS = 4;

export interface Play {
  /** Counts from 0, in the order of the table's `seating`. */
  player: number;
  seat: SeatId;
  decision: number;
  command: Command;
}

/** A game, or a stretch of one. `tables[n]` is the table before `plays[n]`, and the last is the table after them all. */
export interface Script {
  tokens: string[];
  tables: Table[];
  plays: Play[];
}

export function tableAt({ tables }: Script, at: number): Table {
  const table = tables.at(at);
  if (!table) throw new Error(`The script has no table ${at}`);
  return table;
}

interface Terms {
  bot?: Bot<MonsterTrainer>;
  options?: Options;
  /** It stops after this many plays, if the game has not ended. */
  most?: number;
}

export async function playGame(seed: number, terms: Terms = {}): Promise<Script & { commits: Commit[] }> {
  const { bot = normalBot, options = PRESETS.classic, most = 20_000 } = terms;
  const tokens = Array.from({ length: PLAYERS }, (_, player) => commitmentOf(`token ${seed} ${player}`));
  const people = tokens.map(personOf);
  const scribe = new Scribe(monsterTrainer.id, options, people, commitmentOf(`dice ${seed}`));
  const random = seededRandom(seed);
  const tables = [scribe.table];
  const plays: Play[] = [];
  while (scribe.table.phase === 'playing' && plays.length < most) {
    const { state, seats, seating } = scribe.table;
    const [seat = ''] = monsterTrainer.waitingOn(state as Game);
    const player = seating.indexOf(seat);
    const decision = seats[seat]?.decision ?? 0;
    const command = await bot.decide(monsterTrainer.view(state as Game, seat), random);
    scribe.make({ by: people[player] ?? '', command: { type: 'play', decision, command } });
    plays.push({ player, seat, decision, command });
    tables.push(scribe.table);
  }
  return { tokens, tables, plays, commits: scribe.commits };
}

export const stretchOf = ({ tokens, tables, plays }: Script, from: number, length: number): Script => ({
  tokens,
  tables: tables.slice(from, from + length + 1),
  plays: plays.slice(from, from + length),
});

/** `count` stretches of `length` plays, spread evenly from the games' beginnings to their ends. */
export function stretchesOf(games: Script[], count: number, length: number): Script[] {
  const long = games.filter(({ plays }) => plays.length >= length);
  return Array.from({ length: count }, (_, at) => {
    const game = long[at % long.length];
    if (!game) throw new Error(`No game lasted ${length} moves`);
    return stretchOf(game, Math.round(((game.plays.length - length) * at) / Math.max(1, count - 1)), length);
  });
}
