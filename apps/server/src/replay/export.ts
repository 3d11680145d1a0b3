// A stored game as a replay. It is made of spectators' views, and of the events that its viewer heard.

import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import {
  isMixedStream,
  isStreamShown,
  type LoggedRoll,
  latestVersion,
  REFEREE,
  type SeatId,
  type Shapes,
} from '@monster-trainer/engine/core';
import { REPLAY_FORMAT, REPLAY_KIND, type Replay } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { firstUnsound, readMoveRows } from '../store/move-rows.ts';
import { DamagedGame, gameOf, orDamaged } from '../store/saves.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../table/table.ts';
import { revealedPostRolls } from '../threads/dice.ts';
import { ThreadRows } from '../threads/rows.ts';
import { type HeardMove, hearerOf, type ViewChange } from './heard-move.ts';
import { type Sources, viewChangesOf } from './view-changes.ts';

export type { Sources };

/** Moves are read and handed over this many at a time. The first are fewer, so that they are shown sooner. */
const PAGE = { first: 100, later: 300 };
const CHECKED_AT_ONCE = { first: 1000, later: 1000 };

function* pagesOf({ move: last }: Table, page = PAGE): Generator<[from: number, to: number]> {
  for (let from = 0, size = page.first; from <= last; from += size, size = page.later)
    yield [from, Math.min(from + size - 1, last)];
}

/** Once a replay has begun it can only be broken off, so damage is looked for first, while it can still be named. */
async function refuseIfDamaged({ db }: Store, last: Table): Promise<void> {
  for (const page of pagesOf(last, CHECKED_AT_ONCE)) {
    const number = await firstUnsound(db, last.code, ...page);
    if (number !== null)
      throw new DamagedGame(`The save of game ${last.code} is damaged. Move ${number} is missing or has changed`);
  }
}

/** Most moves roll only other people's dice, and this tells so without parsing them. */
const streamsIn = (rolls: string): string[] => rolls.match(/(?<="stream":")[^"]*/g) ?? [];

/** Returns what writes a page of moves as lines of JSON. Pages go in order, and `last` decides what may be told. */
async function pageWriter(sources: Sources, last: Table, viewer: SeatId | null) {
  const { store, registry } = sources;
  const over = last.phase === 'over';
  const rules = gameOf(registry, last).ruleset;
  // What a referee would have heard is no secret once the game is over.
  const hear = hearerOf(store.formats, last.ruleset, over && rules.refereeOrders ? REFEREE : viewer);
  const posted = await revealedPostRolls(new ThreadRows(store.db, last.code), last, viewer);
  const viewChangeOf = await viewChangesOf(sources, last.code);

  const concernsViewer = (stream: string) => isStreamShown(stream, viewer) || isMixedStream(stream);

  /** Raw rolls have no audience, and may decide hidden things. */
  function diceOf(move: HeardMove, epoch: number): { rolls: string; withheld?: boolean } {
    if (over) return move;
    if (epoch >= last.epoch || !streamsIn(move.rolls).some(concernsViewer)) return { rolls: '[]' };
    const rolls: LoggedRoll[] = JSON.parse(move.rolls);
    const withheld =
      rolls.some(({ stream }) => isMixedStream(stream)) &&
      JSON.parse(move.events).some((event: Shapes['event']) => rules.rollsIn(event).length > 0);
    return { rolls: JSON.stringify(rolls.filter(({ stream }) => isStreamShown(stream, viewer))), withheld };
  }

  function lineOf(move: HeardMove, { change, epoch }: ViewChange): string {
    const { rolls, withheld } = diceOf(move, epoch);
    const postRolls = posted.get(move.number);
    const extras = `${postRolls ? `,"postRolls":${JSON.stringify(postRolls)}` : ''}${withheld ? ',"withheld":true' : ''}`;
    return `{"at":${move.at},"notices":${move.notices},"events":${move.events},"rolls":${rolls},"change":${change}${extras}}`;
  }

  return async (from: number, to: number): Promise<string> => {
    const rows = await readMoveRows(store.db, last.code, from, to);
    const moves = orDamaged(last.code, () => {
      if (rows.length !== to + 1 - from) throw new Error(`A move from ${from} to ${to} is missing`);
      return rows.map(hear);
    });
    const lines: string[] = [];
    for (const move of moves) lines.push(lineOf(move, move.shown ?? (await viewChangeOf(move))));
    return lines.join(',\n');
  };
}

/**
 * The replay file, a piece at a time, with a line for its heading and one for each move. `known` saves loading the
 * table, and needs no `state` or `pack`.
 */
export async function* replayText(
  sources: Sources,
  code: string,
  viewer: SeatId | null,
  known?: Table,
): AsyncGenerator<string> {
  const { store, registry } = sources;
  // The replay ends here, even if the game moves meanwhile.
  const last = known ?? (await store.load(code))?.table;
  if (!last) throw new HttpRefusal('noSuchGame');
  await refuseIfDamaged(store, last);
  const write = await pageWriter(sources, last, viewer);
  const version = latestVersion(gameOf(registry, last).mirror.upgrades);
  const heading = { kind: REPLAY_KIND, format: REPLAY_FORMAT, version, ruleset: last.ruleset, lastMove: last.move };
  const opening = `${JSON.stringify(heading).slice(0, -1)},"moves":[\n`;
  for (const [from, to] of pagesOf(last)) {
    yield `${from === 0 ? opening : ''}${await write(from, to)}${to === last.move ? '\n]}' : ',\n'}`;
    // Other reads get their turn between pages.
    await setImmediate();
  }
}

/** The whole replay at once, on the caller's thread. The server uses its `Reader` instead. */
export const exportReplay = async (sources: Sources, code: string, viewer: SeatId | null = null) =>
  JSON.parse(await text(replayText(sources, code, viewer))) as Replay<Shapes>;
