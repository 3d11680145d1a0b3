// What is kept of a finished game: who came where, whose result it is, and what they played with.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import { type Creature, type Finisher, KEEPSAKE_LIMITS, type Person } from '@monster-trainer/protocol/table';
import type { Rules, Table } from '../table/table.ts';
import { type Met, metAt, type SpeciesMet } from './met.ts';

/** How one seat finished, in its game's own terms. */
export interface SeatResult {
  /** Lower is better, and equals tie. */
  place: number;
  note: string;
  /** The best first. */
  team: Creature[];
}

/** A seat that is left out comes behind those that are named. */
export type SeatResults<G extends Shapes> = (state: G['state']) => Record<SeatId, SeatResult>;

export interface ResultPlayer extends Finisher {
  person: Person | null;
  /** It counts towards ratings and head-to-head records. */
  rated: boolean;
  team: Creature[];
}

export interface GameResult {
  /** Best first. */
  players: ResultPlayer[];
  species: Met;
}

const UNPLACED = 1000;

type Entry = Omit<ResultPlayer, 'bot'>;

/** Whoever gave a seat up has resigned from it, or handing it to a bot would be a way out of losing. */
function leaversOf(table: Table): Entry[] {
  const holders = new Set(Object.values(table.seats).map(({ person }) => person));
  return Object.values(table.firstHolders ?? {}).flatMap((first) => {
    if (!first || holders.has(first.person) || table.barred.includes(first.person)) return [];
    const { person, name, counter, played } = first;
    return { person, name, counter, place: 0, won: false, resigned: true, rated: played, note: '', team: [] };
  });
}

/** Winners come first and those who resigned last, whatever the game says. It places the rest. */
function placed(entries: Entry[]): ResultPlayer[] {
  const order = ({ won, resigned, place }: Entry) => (resigned ? 3 * UNPLACED : won ? place : UNPLACED + place);
  return entries
    .toSorted((one, other) => order(one) - order(other))
    .map((entry, _, all) => ({
      ...entry,
      bot: entry.person === null,
      place: 1 + all.findIndex((other) => order(other) === order(entry)),
    }));
}

export interface Judged {
  ruleset: Rules;
  results?: SeatResults<Shapes>;
  met?: SpeciesMet<Shapes>;
}

/** Null unless the game is over. */
export function resultOf(table: Table, game: Judged): GameResult | null {
  const outcome = table.state && game.ruleset.outcome(table.state);
  if (!table.state || !outcome) return null;
  const results = game.results?.(table.state) ?? {};
  const seats = table.seating.flatMap((id): Entry[] => {
    const seat = table.seats[id];
    if (!seat) return [];
    const { person, name, counter, face, resigned, lastMove } = seat;
    const { place = UNPLACED, note = '', team = [] } = results[id] ?? {};
    const first = table.firstHolders?.[id];
    const rated = person !== null && lastMove > 0 && (first === undefined || first?.person === person);
    const won = outcome.winners.includes(id) && !resigned;
    return [
      { person, name, counter, face, place, won, resigned, rated, note, team: team.slice(0, KEEPSAKE_LIMITS.team) },
    ];
  });
  return { players: placed([...seats, ...leaversOf(table)]), species: metAt(table, game.met) };
}
