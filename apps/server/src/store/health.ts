// Whether the database would store a move now. It is found out by trying, so a site recovers with no move needed.
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Database } from './database.ts';

const ANSWER_MS = 2000;
/** A full disk often has room left for a small write, so the trial is larger than a move. */
const TRIAL_BYTES = 256 * 1024;

export class Health {
  /** A write has failed, and no trial has worked since. */
  #suspect = false;
  #checking: Promise<boolean> | undefined;

  constructor(private readonly db: Database) {}

  get isSuspect(): boolean {
    return this.#suspect;
  }

  writeFailed(): void {
    this.#suspect = true;
  }

  /** However many ask, one check is under way at a time. One that is slow to answer counts as failed. */
  check(): Promise<boolean> {
    this.#checking ??= this.#try()
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.#checking = undefined;
      });
    return Promise.race([this.#checking, setTimeout(ANSWER_MS, false, { ref: false })]);
  }

  async #try(): Promise<void> {
    const { db } = this;
    // These match no row: they take the lock and find the tables, and write nothing.
    await db.updateTable('games').set({ move: 0 }).where('code', '=', '').execute();
    await db.updateTable('moves').set({ format: 0 }).where('code', '=', '').execute();
    if (!this.#suspect) return;
    // Random, because PostgreSQL would compress anything else.
    const value = randomBytes(TRIAL_BYTES / 2).toString('hex');
    await db
      .insertInto('site')
      .values({ name: 'trial', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
    await db.deleteFrom('site').where('name', '=', 'trial').execute();
    this.#suspect = false;
  }
}
