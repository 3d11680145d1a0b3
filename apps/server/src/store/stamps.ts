// Telling a database from a copy of it. It keeps a stamp, which names something outside its rows that copying changes.
import { randomBytes } from 'node:crypto';
import { open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { bytes, type Database, textOf } from './database.ts';
import type { Formats } from './format.ts';
import type { Commit } from './records.ts';
import { resealGames } from './reseal.ts';

const NAME = 'stamp';

const setStamp = (db: Database, value: string | ReturnType<typeof sql<string>>) =>
  db
    .insertInto('site')
    .values({ name: NAME, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();

/** Makes the database count as a copy, whatever else is true of it. */
export const spoilStamp = (db: Database) => setStamp(db, 'copy');

/** A database with no stamp is new, or from an earlier release. It is no copy unless its folder has had a stamp. */
export const dropStamp = (db: Database) => db.deleteFrom('site').where('name', '=', NAME).execute();

const FILE_PREFIX = 'stamp-';
/** Even after a crash, a copy is known for one if it was made this long before the last move. */
const RENEW_MS = 60_000;

const showsSecret = ({ table, move }: Commit): boolean =>
  move.change.some(
    ({ path }) => (path === '/epoch' && move.number > 0) || (path === '/phase' && table.phase === 'over'),
  );

/**
 * An empty file in the data folder, known by its inode and time of birth. It is replaced as play goes on, so a copy's
 * file is either gone or made anew by the copying.
 */
export class FolderStamp {
  #renewed = Promise.resolve();
  /** A renewal that has not begun, and so will do for whoever asks now. */
  #next: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly db: Database,
    private readonly folder: string,
  ) {}

  /** Returns the games that took a new seal. */
  async resealIfCopied(formats: Formats): Promise<string[]> {
    if (await this.isCopy()) return this.#replace((transaction) => resealGames(transaction, formats));
    await this.renew();
    return [];
  }

  async isCopy(): Promise<boolean> {
    const row = await this.db.selectFrom('site').select(bytes('value')).where('name', '=', NAME).executeTakeFirst();
    const files = await this.#files();
    if (!row) return files.length > 0;
    const stamp = textOf(row.value);
    const name = files.find((file) => stamp.startsWith(`${file} `));
    return !name || stamp !== (await this.#stampOf(name));
  }

  /** Never fails: on a full disk, the old stamp stays good. */
  renew(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#next ??= this.#renewed.then(() => {
      this.#next = undefined;
      return this.#replace(async () => {}).catch(() => {});
    });
    this.#renewed = this.#next;
    return this.#next;
  }

  /**
   * Call it before the moves are shown: every copy that still plays on a secret is outdated before the secret is seen.
   */
  async stored(commits: Commit[]): Promise<void> {
    if (commits.some(showsSecret)) return this.renew();
    this.#timer ??= setTimeout(() => this.renew(), RENEW_MS).unref();
  }

  /** The old file goes only once the database names the new one, so a crash at any point leaves a good stamp. */
  async #replace<T>(work: (transaction: Database) => Promise<T>): Promise<T> {
    const older = await this.#files();
    const name = FILE_PREFIX + randomBytes(6).toString('hex');
    const file = await open(join(this.folder, name), 'wx');
    await file.sync().finally(() => file.close());
    const stamp = await this.#stampOf(name);
    const result = await this.db.transaction().execute(async (transaction) => {
      await setStamp(transaction, stamp);
      return work(transaction);
    });
    for (const old of older) await rm(join(this.folder, old), { force: true });
    return result;
  }

  async #files(): Promise<string[]> {
    return (await readdir(this.folder)).filter((name) => /^stamp-[0-9a-f]{12}$/.test(name));
  }

  async #stampOf(name: string): Promise<string> {
    const { ino, birthtimeNs } = await stat(join(this.folder, name), { bigint: true });
    return `${name} ${ino} ${birthtimeNs}`;
  }
}

/** The function is missing, forbidden or unsupported, as on hosts whose storage is not PostgreSQL's own. */
const NOT_OFFERED = ['42883', '42501', '0A000', '55000'];

/** Recovering to a point in time, or promoting a standby, begins a new timeline. */
async function timelineOf(db: Database): Promise<string> {
  try {
    const timeline = sql<string>`left(pg_walfile_name(pg_current_wal_insert_lsn()), 8)`;
    return (await db.selectNoFrom(timeline.as('timeline')).executeTakeFirstOrThrow()).timeline;
  } catch (error) {
    if (error instanceof pg.DatabaseError && NOT_OFFERED.includes(error.code ?? '')) return '';
    throw error;
  }
}

/** A dump keeps a row's values, but not the ids of its database, its table or the transaction that wrote it. */
const placeOf = (timeline: string, transactionId: string) =>
  sql<string>`concat_ws(' ', (SELECT oid FROM pg_database WHERE datname = current_database()), 'site'::regclass::oid,
    ${sql.lit(timeline)}, ${sql.raw(transactionId)})`;

async function postgresStamp(db: Database, timeline: string): Promise<'none' | 'good' | 'copy'> {
  const row = await db
    .selectFrom('site')
    .select(sql<boolean>`value = ${placeOf(timeline, 'xmin')}`.as('good'))
    .where('name', '=', NAME)
    .executeTakeFirst();
  return !row ? 'none' : row.good ? 'good' : 'copy';
}

/** Any process may call it at any time. Returns the games that took a new seal. */
export async function resealPostgresIfCopied(db: Database, formats: Formats): Promise<string[]> {
  const timeline = await timelineOf(db);
  if ((await postgresStamp(db, timeline)) === 'good') return [];
  return db.transaction().execute(async (transaction) => {
    await sql`LOCK TABLE site IN EXCLUSIVE MODE`.execute(transaction);
    const stamp = await postgresStamp(transaction, timeline);
    if (stamp === 'good') return [];
    await setStamp(transaction, placeOf(timeline, 'txid_current() % 4294967296'));
    if (stamp === 'none') return [];
    // A room that is awake has the old secret, and must not write again.
    await transaction.deleteFrom('holds').execute();
    return resealGames(transaction, formats);
  });
}
