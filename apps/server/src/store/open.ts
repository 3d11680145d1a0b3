// Opening the store that the settings name: PostgreSQL, or else the SQLite file in the data folder.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Metrics } from '../metrics.ts';
import { type Settings, StartError } from '../settings.ts';
import { closeSqlite, DATABASE_FILE, type Database, openSqlite } from './database.ts';
import { FolderBusy, isHalfRestored, useFolder } from './folder.ts';
import type { Formats } from './format.ts';
import { GameLocks } from './game-locks.ts';
import { Health } from './health.ts';
import { connectPostgres, maintainPostgres, whyNot } from './postgres.ts';
import type { Commit } from './records.ts';
import { FolderStamp, resealPostgresIfCopied } from './stamps.ts';
import { type Loaded, Store } from './store.ts';

interface Opened {
  db: Database;
  locks?: GameLocks;
  /** Called after each commit. */
  stored?(commits: Commit[]): Promise<void>;
  /** Called before a game is loaded. */
  loading?(): Promise<void>;
  close(): Promise<void>;
}

const report = (log: Logger) => (games: string[]) => {
  if (games.length > 0)
    log.warn({ games: games.length }, 'This database is a copy, so its games have new dice secrets');
};

async function inFolder(folder: string, log: Logger, formats: Formats): Promise<Opened> {
  let unlock: (() => void) | undefined;
  let opened: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    unlock = useFolder(folder);
    if (isHalfRestored(folder)) throw new Error('a restore was cut short: run it again');
    const db = await openSqlite(join(folder, DATABASE_FILE));
    opened = db;
    const stamp = new FolderStamp(db, folder);
    await stamp.resealIfCopied(formats).then(report(log));
    return {
      db,
      stored: (commits) => stamp.stored(commits),
      close: () =>
        stamp
          .renew()
          .then(() => closeSqlite(db))
          .finally(unlock),
    };
  } catch (error) {
    await opened?.destroy();
    unlock?.();
    throw new StartError(
      error instanceof FolderBusy
        ? `DATA_DIR=${folder}: another server is using this folder, or a move or a restore is under way. Stop it first, or give this server a folder of its own.`
        : `DATA_DIR=${folder}: the games cannot be kept there (${whyNot(error)})`,
    );
  }
}

async function inPostgres(url: string, log: Logger, formats: Formats): Promise<Opened> {
  const db = connectPostgres(url);
  // The lease has a connection of its own, so that a queue of moves cannot hold up its renewal.
  const heartbeatDb = connectPostgres(url, 1);
  const disconnect = async () => void (await Promise.all([db.destroy(), heartbeatDb.destroy()]));
  const reseal = (through: Database) => resealPostgresIfCopied(through, formats).then(report(log));
  try {
    const maintenance = await maintainPostgres(url);
    await reseal(maintenance).finally(() => maintenance.destroy());
    const locks = await GameLocks.open(db, heartbeatDb, log);
    // A dump may be restored under a server that is running.
    return { db, locks, loading: () => reseal(db), close: () => locks.close().finally(disconnect) };
  } catch (error) {
    await disconnect();
    throw new StartError(`DATABASE_URL: the games cannot be kept there (${whyNot(error)})`);
  }
}

export class OpenStore extends Store {
  readonly #health = new Health(this.db);

  private constructor(
    private readonly opened: Opened,
    private readonly metrics: Metrics,
    formats: Formats,
  ) {
    super(opened.db, formats, opened.locks);
  }

  static async of({ DATABASE_URL, DATA_DIR }: Settings, log: Logger, metrics: Metrics, formats: Formats) {
    const opened = await (DATABASE_URL ? inPostgres(DATABASE_URL, log, formats) : inFolder(DATA_DIR, log, formats));
    return new OpenStore(opened, metrics, formats);
  }

  close(): Promise<void> {
    return this.opened.close();
  }

  override async load(code: string): Promise<Loaded | null> {
    await this.opened.loading?.();
    return super.load(code);
  }

  override async commit(commits: Commit[]): Promise<number> {
    const began = performance.now();
    const bytes = await super.commit(commits).catch((error: unknown) => {
      this.metrics.failedCommits.inc();
      this.#health.writeFailed();
      throw error;
    });
    this.metrics.moves.inc(commits.length);
    this.metrics.commits.observe((performance.now() - began) / 1000);
    await this.opened.stored?.(commits);
    return bytes;
  }

  /** Whether a move could be stored now. Renewing PostgreSQL's lease is a write, so it will do until a move fails. */
  async isUp(): Promise<boolean> {
    if (!this.locks) return this.#health.check();
    return this.locks.isLeased && (!this.#health.isSuspect || this.#health.check());
  }
}
