// Which process may write to each game, in the `holds` table. It is in PostgreSQL, because only there can the
// transaction that stores a move check it: a lock in Redis could run out between the check and the commit.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { OutageLogger } from '../log.ts';
import type { Database } from './database.ts';

const HEARTBEAT_MS = 1000;
/** A process that has sent no heartbeat for this long may have its games taken. */
export const LEASE_MS = 4000;

const now = sql<Date>`clock_timestamp()`;
const living = (db: Database) => db.selectFrom('processes').select('id').where('expires', '>', now);

export class GameLocks {
  readonly id = randomUUID();
  /** Called with a game that another process has taken. */
  lost: (code: string) => void = () => {};
  /** The games that this process is taking or has. Each taking has an entry of its own. */
  readonly #mine = new Map<string, { taken: boolean }>();
  /** `take` waits for pending releases, which would otherwise undo it. */
  #releasing: Promise<unknown> = Promise.resolve();
  #heartbeating: Promise<void> | null = null;
  #timer: NodeJS.Timeout | undefined;
  #renewedAt = 0;
  readonly #outageLog: OutageLogger;

  private constructor(
    private readonly db: Database,
    private readonly heartbeatDb: Database,
    log: Logger,
  ) {
    this.#outageLog = new OutageLogger(log, 'PostgreSQL is out of reach', 'PostgreSQL is back');
  }

  /** `heartbeatDb` is the same database, on a connection that only heartbeats use. */
  static async open(db: Database, heartbeatDb: Database, log: Logger): Promise<GameLocks> {
    const locks = new GameLocks(db, heartbeatDb, log);
    await db.deleteFrom('processes').where('expires', '<', sql<Date>`${now} - interval '1 hour'`).execute();
    await db.deleteFrom('holds').where('holder', 'not in', db.selectFrom('processes').select('id')).execute();
    await locks.#renew();
    locks.#timer = setInterval(() => locks.heartbeat(), HEARTBEAT_MS);
    return locks;
  }

  /** Only an estimate, for reporting. `guard` is what keeps a game safe. */
  get isLeased(): boolean {
    return !this.#outageLog.failing && performance.now() < this.#renewedAt + LEASE_MS;
  }

  /** Gives up every game at once. If the database is down, the lease runs out instead. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#heartbeating;
    await this.db
      .deleteFrom('processes')
      .where('id', '=', this.id)
      .execute()
      .catch(() => {});
  }

  /** Takes a game unless a living process has it. Returns the id of its holder, or null if there is no such game. */
  async take(code: string): Promise<string | null> {
    const entry = { taken: false };
    this.#mine.set(code, entry);
    try {
      await this.#releasing;
      const holder = (await this.#livingHolder(code)) ?? (await this.#seize(code));
      entry.taken = holder === this.id;
      return holder;
    } finally {
      if (!entry.taken) this.#mine.delete(code);
    }
  }

  /** Never fails: a lock that cannot be released now is released at a later heartbeat. */
  async release(code: string): Promise<void> {
    if (this.#mine.delete(code) && !this.#outageLog.failing) await this.#unlock([code]).catch(() => {});
  }

  /** Throws unless this process holds these games, and keeps them from being taken until the transaction ends. */
  async guard(transaction: Database, codes: string[]): Promise<void> {
    if (codes.length === 0) return;
    const rows = await this.#held(transaction).where('code', 'in', codes).forShare().execute();
    const held = new Set(rows.map(({ code }) => code));
    const lost = codes.filter((code) => !held.has(code));
    for (const code of lost) this.#lose(code);
    if (lost.length > 0) throw new Error(`Another process has taken game ${lost.join(', ')}`);
  }

  /** Waits for any write to a game that the database is still carrying out, though its connection has failed. */
  async settle(code: string): Promise<void> {
    await this.db.selectFrom('holds').select('code').where('code', '=', code).forUpdate().execute();
  }

  /**
   * Those of these games that nobody holds or has moved since `before`. Nobody can take them during the transaction.
   */
  async lockUnused(transaction: Database, codes: string[], before: number): Promise<string[]> {
    if (codes.length === 0) return [];
    const games = transaction.selectFrom('games').select('code').where('code', 'in', codes);
    const locked = await games.where('updated_at', '<', before).forUpdate().skipLocked().execute();
    // A statement of its own, so that it sees a game that was taken just before its row was locked.
    const held = await transaction
      .selectFrom('holds')
      .select('code')
      .where('holder', 'in', living(transaction))
      .execute();
    const busy = new Set(held.map(({ code }) => code));
    return locked.map(({ code }) => code).filter((code) => !busy.has(code));
  }

  /** Renews the lease, and brings this process and the database to agree on what it holds. */
  heartbeat(): Promise<void> {
    this.#heartbeating ??= this.#renew()
      .then(() => this.#reconcile())
      .then(this.#outageLog.worked, this.#outageLog.failed)
      .finally(() => {
        this.#heartbeating = null;
      });
    return this.#heartbeating;
  }

  async #renew(): Promise<void> {
    const expires = sql<Date>`${now} + ${LEASE_MS} * interval '1 millisecond'`;
    await this.heartbeatDb
      .insertInto('processes')
      .values({ id: this.id, expires })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ expires }))
      .execute();
    this.#renewedAt = performance.now();
  }

  async #reconcile(): Promise<void> {
    const taken = [...this.#mine].filter(([, { taken }]) => taken);
    const held = await this.#held(this.heartbeatDb).execute();
    const codes = new Set(held.map(({ code }) => code));
    for (const [code, entry] of taken) if (!codes.has(code) && this.#mine.get(code) === entry) this.#lose(code);
    const unwanted = [...codes].filter((code) => !this.#mine.has(code));
    if (unwanted.length > 0) this.#unlock(unwanted);
  }

  #held(db: Database) {
    return db.selectFrom('holds').select('code').where('holder', '=', this.id);
  }

  #lose(code: string): void {
    if (this.#mine.delete(code)) this.lost(code);
  }

  #unlock(codes: string[]): Promise<unknown> {
    const gone = this.db.deleteFrom('holds').where('holder', '=', this.id).where('code', 'in', codes).execute();
    this.#releasing = Promise.allSettled([this.#releasing, gone]).then(() => {});
    return gone;
  }

  async #livingHolder(code: string): Promise<string | null> {
    const hold = this.db.selectFrom('holds').select('holder').where('code', '=', code);
    return (await hold.where('holder', 'in', living(this.db)).executeTakeFirst())?.holder ?? null;
  }

  async #seize(code: string): Promise<string | null> {
    // The lock on the game is what `lockUnused` blocks. The row comes back whoever has won it.
    const game = this.db.selectFrom('games').select(['code', sql.val(this.id).as('holder')]);
    const holder = sql<string>`CASE WHEN holds.holder IN ${living(this.db)} THEN holds.holder ELSE excluded.holder END`;
    const row = await this.db
      .insertInto('holds')
      .columns(['code', 'holder'])
      .expression(game.where('code', '=', code).forKeyShare())
      .onConflict((conflict) => conflict.column('code').doUpdateSet({ holder }))
      .returning('holder')
      .executeTakeFirst();
    return row?.holder ?? null;
  }
}
