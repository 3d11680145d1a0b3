// A stored game as a replay. It is made of spectators' views, and of the events that its viewer heard.

import { text } from 'node:stream/consumers';
import {
  isMixedStream,
  isStreamShown,
  latestVersion,
  REFEREE,
  type SeatId,
  type Shapes,
} from '@monster-trainer/engine/core';
import { REPLAY_FORMAT, REPLAY_KIND, type Replay, type ReplayMove } from '@monster-trainer/protocol/table';
import jsonpatch from 'fast-json-patch';
import { HttpRefusal } from '../http/refusal.ts';
import type { GameRegistry } from '../registry.ts';
import { heardOf } from '../rooms/history.ts';
import { gameOf } from '../store/saves.ts';
import type { Store } from '../store/store.ts';
import { type Table, viewOf } from '../table/table.ts';
import { revealedPostRolls } from '../threads/dice.ts';
import { ThreadRows } from '../threads/rows.ts';

export interface Sources {
  store: Store;
  registry: GameRegistry;
}

/** The text is handed over in pieces of about this many characters. */
const PIECE = 32_768;

/** `last` decides what may be told, so the replay ends there even if the game has moved since. */
async function* movesUpTo(last: Table, { store, registry }: Sources, viewer: SeatId | null) {
  const over = last.phase === 'over';
  const rules = gameOf(registry, last).ruleset;
  // What a referee would have heard is no secret once the game is over.
  const hearer = over && rules.refereeOrders ? REFEREE : viewer;
  const posted = await revealedPostRolls(new ThreadRows(store.db, last.code), last, viewer);
  let before = {};
  let rolledIn = 1;
  for await (const { move, table } of store.history(last.code)) {
    // A replay is passed round, and the rematch's code would let its readers into the next game.
    const view = { ...viewOf(table, gameOf(registry, table).ruleset), rematch: null };
    const { notices, events } = heardOf(move, hearer);
    const revealed = rolledIn < last.epoch;
    // Raw rolls have no audience, and may decide hidden things.
    const rolls = move.rolls.filter(({ stream }) => over || (revealed && isStreamShown(stream, viewer)));
    const withheld =
      !over &&
      revealed &&
      move.rolls.some(({ stream }) => isMixedStream(stream)) &&
      events.some((event) => rules.rollsIn(event).length > 0);
    const change = jsonpatch.compare(before, view);
    const postRolls = posted.get(move.number);
    yield {
      at: move.at,
      notices,
      events,
      rolls,
      change,
      ...(postRolls && { postRolls }),
      ...(withheld && { withheld }),
    } satisfies ReplayMove<Shapes>;
    if (move.number === last.move) return;
    before = view;
    rolledIn = table.epoch;
  }
}

/** The replay file, a piece at a time, so that the memory it takes does not grow with the game. */
export async function* replayText(sources: Sources, code: string, viewer: SeatId | null): AsyncGenerator<string> {
  const loaded = await sources.store.load(code);
  if (!loaded) throw new HttpRefusal('noSuchGame');
  const version = latestVersion(gameOf(sources.registry, loaded.table).mirror.upgrades);
  let piece = `{"kind":"${REPLAY_KIND}","format":${REPLAY_FORMAT},"version":${version},"ruleset":"${loaded.table.ruleset}","lastMove":${loaded.table.move},"moves":[\n`;
  let left = loaded.table.move;
  for await (const move of movesUpTo(loaded.table, sources, viewer)) {
    piece += JSON.stringify(move) + (left-- > 0 ? ',\n' : '\n');
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}]}`;
}

/** The whole replay at once, on the caller's thread. The server uses its `Reader` instead. */
export const exportReplay = async (sources: Sources, code: string, viewer: SeatId | null = null) =>
  JSON.parse(await text(replayText(sources, code, viewer))) as Replay<Shapes>;
