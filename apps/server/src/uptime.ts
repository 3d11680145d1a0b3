// The site's total of lost time: while it was down, frozen or unable to store a move, and as its clock was set.
// Every process writes a heartbeat to one row, so a gap in them is time in which nobody at all could play.
import type { Logger } from 'pino';
import { OutageLogger } from './log.ts';
import { bytes, type Database, textOf } from './store/database.ts';
import type { OpenStore } from './store/open.ts';

export const UPTIME_ROW = 'uptime';
const BEAT_MS = 5000;
/** Two missed heartbeats, and some slack. */
export const OUTAGE_MS = 12_000;

interface Heartbeat {
  at: number;
  lost: number;
  /** When the last outage ended. */
  backAt?: number;
}

/** After the clock is set back. A game that wakes too soon only catches up, and stores its true deadline. */
const wakeSooner = (db: Database, ms: number) =>
  db
    .updateTable('games')
    .set((row) => ({ deadline: row('deadline', '-', ms) }))
    .where('deadline', '>', ms)
    .execute();

export class Uptime {
  lost = 0;
  backAt?: number;
  /** When this process last stored a heartbeat. */
  #beatAt: number | null = null;
  #beating: Promise<void> | null = null;
  #timer: NodeJS.Timeout | undefined;
  readonly #outageLog: OutageLogger;

  constructor(
    private readonly store: Pick<OpenStore, 'db' | 'isUp'>,
    log: Logger,
    private readonly changed: () => void,
  ) {
    this.#outageLog = new OutageLogger(log, 'The heartbeat could not be stored', 'The heartbeat is stored again');
  }

  async start(): Promise<void> {
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
    await this.#beat();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beating;
  }

  /** Whether `lost` is up to date. Just after an outage, it first stores the heartbeat that counts it. */
  async isCurrent(): Promise<boolean> {
    const isRecent = () => this.#beatAt !== null && Math.abs(Date.now() - this.#beatAt) <= OUTAGE_MS;
    if (!isRecent()) await this.#beat();
    return isRecent();
  }

  #beat(): Promise<void> {
    this.#beating ??= this.#store()
      .then(this.#outageLog.worked, this.#outageLog.failed)
      .finally(() => {
        this.#beating = null;
      });
    return this.#beating;
  }

  async #store(): Promise<void> {
    // A heartbeat can fit on a disk that is too full for a move.
    if (!(await this.store.isUp())) throw new Error('Moves cannot be stored');
    const { now, lost, backAt } = await this.store.db.transaction().execute(async (db) => {
      const first = JSON.stringify({ at: Date.now(), lost: 0 } satisfies Heartbeat);
      // The update changes nothing, but locks the row against other processes.
      const { value } = await db
        .insertInto('site')
        .values({ name: UPTIME_ROW, value: first })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: UPTIME_ROW }))
        .returning(bytes('value'))
        .executeTakeFirstOrThrow();
      const now = Date.now();
      const last: Heartbeat = JSON.parse(textOf(value));
      const next = this.#after(last, now);
      if (next.lost < last.lost) await wakeSooner(db, last.lost - next.lost);
      await db
        .updateTable('site')
        .set({ value: JSON.stringify(next) })
        .where('name', '=', UPTIME_ROW)
        .execute();
      return { ...next, now };
    });
    this.#beatAt = now;
    this.backAt = backAt;
    if (lost === this.lost) return;
    this.lost = lost;
    this.changed();
  }

  #after(last: Heartbeat, now: number): Heartbeat {
    const gap = now - last.at;
    // A heartbeat from the future may be another process's, whose clock is ahead. Ours must have gone back too.
    const setBack = gap < -OUTAGE_MS && (this.#beatAt === null || now < this.#beatAt - OUTAGE_MS);
    return gap > OUTAGE_MS || setBack
      ? { at: now, lost: last.lost + gap, backAt: now }
      : { ...last, at: Math.max(now, last.at) };
  }
}
