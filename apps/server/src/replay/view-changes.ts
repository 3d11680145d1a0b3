// Working out how a move changed the spectator's view, where that was not stored with it. This is dear, and it is the
// same for every reader, so it is kept for the games that were last read.
import { changeBetween } from '@monster-trainer/protocol/table';
import { LRUCache } from 'lru-cache';
import type { GameRegistry } from '../registry.ts';
import { tableAfter, type WrittenTable } from '../store/log-replayer.ts';
import { parseMove } from '../store/move-row.ts';
import { readMoveRows } from '../store/move-rows.ts';
import { gameOf, orDamaged } from '../store/saves.ts';
import { replayViewOf } from '../store/shown.ts';
import type { Store } from '../store/store.ts';
import type { HeardMove, ViewChange } from './heard-move.ts';

export interface Sources {
  store: Store;
  registry: GameRegistry;
}

/** What is kept of all games together, and the most of one game's changes. Its later ones are made for each reader. */
export const KEPT_BYTES = { all: 96 * 2 ** 20, changes: 24 * 2 ** 20 };
/** About what a table takes in memory, for each character of its JSON. */
const TABLE_BYTES = 3;
const PAGE = 100;

/** Where a game stands before move `next`. */
interface Position {
  next: number;
  written: WrittenTable | null;
  view: object;
  epoch: number;
  /** That of the last move's row. */
  checksum: number | null;
}

interface Kept {
  /** By move, as far as `position`. */
  changes: Map<number, ViewChange>;
  position: Position;
  changeBytes: number;
  tableBytes: number;
}

const START: Position = { next: 0, written: null, view: {}, epoch: 1, checksum: null };

const caches = new WeakMap<Store, LRUCache<string, Kept>>();

function positionAt({ store, registry }: Sources, written: WrittenTable, checksum: number | null): Position {
  const table = store.formats.table(written.table, written.shape);
  const view = replayViewOf(table, gameOf(registry, table).ruleset);
  return { next: table.move + 1, written, view, epoch: table.epoch, checksum };
}

/** Goes on to move `next`, past moves whose changes of view were stored. */
async function caughtUp(sources: Sources, code: string, from: Position, next: number): Promise<Position> {
  const { db, formats } = sources.store;
  let position = from;
  while (position.next < next) {
    const rows = await readMoveRows(db, code, position.next, Math.min(position.next + PAGE, next) - 1);
    position = orDamaged(code, () => {
      let { written } = position;
      for (const row of rows) {
        const { move, shape } = parseMove(row, formats);
        written = tableAfter(formats, written, move, shape);
      }
      if (!written || rows.length === 0) throw new Error(`Move ${position.next} is missing`);
      return positionAt(sources, written, rows.at(-1)?.checksum ?? null);
    });
  }
  return position;
}

/** A deleted lobby's code is used again, and a database can go back in time. The last move kept has then gone too. */
async function isStillTrue({ db }: Store, code: string, { next, checksum }: Position): Promise<boolean> {
  return next === 0 || (await readMoveRows(db, code, next - 1, next - 1))[0]?.checksum === checksum;
}

/** Returns a function that is to be given, in order, those of the game's moves that have no `shown`. */
export async function viewChangesOf(sources: Sources, code: string): Promise<(move: HeardMove) => Promise<ViewChange>> {
  const { store } = sources;
  const cache = caches.get(store) ?? new LRUCache<string, Kept>({ maxSize: KEPT_BYTES.all });
  caches.set(store, cache);
  const found = cache.get(code);
  const kept: Kept =
    found && (await isStillTrue(store, code, found.position))
      ? found
      : { changes: new Map(), position: START, changeBytes: 0, tableBytes: 1 };
  // The cache notes a size only when a value is new to it.
  const weigh = () => {
    cache.delete(code);
    cache.set(code, kept, { size: kept.tableBytes + kept.changeBytes });
  };
  weigh();

  let own = START;
  return async (move) => {
    const { number, shape, checksum } = move;
    const known = kept.changes.get(number);
    if (known) return known;
    if (kept.position.next > own.next && kept.position.next <= number) own = kept.position;
    if (own.next < number) own = await caughtUp(sources, code, own, number);
    const before = own;
    own = orDamaged(code, () => {
      const written = tableAfter(store.formats, before.written, { number, change: move.change() }, shape);
      return positionAt(sources, written, checksum);
    });
    const made = { change: JSON.stringify(changeBetween(before.view, own.view)), epoch: before.epoch };
    if (kept.changeBytes < KEPT_BYTES.changes && kept.position.next <= number) {
      kept.changes.set(number, made);
      kept.position = own;
      kept.changeBytes += made.change.length;
      // A table grows mostly when it is given a pack, and when its game begins.
      const [was, is] = [before.written?.table, own.written?.table];
      const grown = was?.pack !== is?.pack || was?.phase !== is?.phase;
      if (grown) kept.tableBytes = TABLE_BYTES * JSON.stringify(is).length;
      if (grown || number % PAGE === 0) weigh();
    }
    return made;
  };
}
