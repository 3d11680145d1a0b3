// Making a script: bots play a game afresh in each run, on dice fixed by a seed.
import { commitmentOf, type Random, type SeatId, type Shapes, seededRandom } from '@monster-trainer/engine/core';
import { personOf } from '../../server/src/secrets.ts';
import type { Commit } from '../../server/src/store/records.ts';
import type { Play, Script } from './script.ts';
import { TableRecorder } from './table-recorder.ts';

const PLAYERS = 4;

interface Terms<State> {
  ruleset: string;
  options: object;
  /** It stops after this many plays, if there is still a `nextSeat`. */
  most: number;
  nextSeat(state: State): SeatId | undefined;
  decide(state: State, seat: SeatId, random: Random): Shapes['command'] | Promise<Shapes['command']>;
}

export async function playScript<State>(seed: number, terms: Terms<State>): Promise<Script & { commits: Commit[] }> {
  const tokens = Array.from({ length: PLAYERS }, (_, player) => commitmentOf(`token ${seed} ${player}`));
  const recorder = new TableRecorder(terms.ruleset, terms.options, tokens.map(personOf), commitmentOf(`dice ${seed}`));
  const random = seededRandom(seed);
  const tables = [recorder.table];
  const plays: Play[] = [];
  while (plays.length < terms.most && recorder.table.phase === 'playing') {
    const state = recorder.table.state as State;
    const seat = terms.nextSeat(state);
    if (!seat) break;
    const command = await terms.decide(state, seat, random);
    const decision = recorder.play(seat, command);
    plays.push({ player: recorder.table.seating.indexOf(seat), seat, decision, command });
    tables.push(recorder.table);
  }
  return { tokens, tables, plays, commits: recorder.commits };
}
