// Packing the moves that a snapshot has left behind, one block at a time, while play goes on.
import type { Batched } from './batch.ts';
import { pack } from './blocks.ts';
import type { Database } from './database.ts';
import { looseRows } from './move-rows.ts';
import { SNAPSHOT_EVERY } from './records.ts';
import { filingQuery } from './requests.ts';

export class Packer {
  /** By game, the move before which all may be packed. The games take turns, in this order. */
  readonly #due = new Map<string, number>();
  #working: Promise<void> | undefined;

  constructor(
    private readonly db: Database,
    /** Runs the queries in one transaction, and throws unless each count is as expected. */
    private readonly write: (queries: Batched[]) => Promise<void>,
  ) {}

  /** Call it once a snapshot is stored. Its own move stays a row, as a game's last move must. */
  packBefore(code: string, snapshot: number): void {
    this.#due.set(code, snapshot);
    this.#working ??= this.#work();
  }

  async idle(): Promise<void> {
    await this.#working;
  }

  async #work(): Promise<void> {
    for (const [code, before] of this.#due) {
      this.#due.delete(code);
      // Packing only saves space, so what fails is left for the game's next snapshot.
      const more = await this.#packOldest(code, before).catch(() => false);
      if (more && !this.#due.has(code)) this.#due.set(code, before);
    }
    this.#working = undefined;
  }

  /** Returns whether there are more to pack, as in a game from before there were blocks. */
  async #packOldest(code: string, before: number): Promise<boolean> {
    const { db } = this;
    const oldest = db.selectFrom('moves').select('number').where('code', '=', code).orderBy('number').limit(1);
    const { number: first } = await oldest.executeTakeFirstOrThrow();
    const last = Math.min(before, first - (first % SNAPSHOT_EVERY) + SNAPSHOT_EVERY) - 1;
    if (last < first) return false;
    const rows = await looseRows(db, code, first, last);
    const block = db.insertInto('blocks').values(await pack({ code, first, last }, rows));
    const loose = db.deleteFrom('moves').where('code', '=', code).where('number', '<=', last);
    await this.write([
      block.compile(),
      filingQuery(db, code, rows).compile(),
      { ...loose.compile(), expected: rows.length },
    ]);
    return last + 1 < before;
  }
}
