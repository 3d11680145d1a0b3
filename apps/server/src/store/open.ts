// Opening the store that the settings name: PostgreSQL, or else the SQLite file in the data folder.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Metrics } from '../metrics.ts';
import { type Settings, StartError } from '../settings.ts';
import { closeSqlite, DATABASE_FILE, type Database, openSqlite } from './database.ts';
import { FolderBusy, useFolder } from './folder.ts';
import type { Upgrade } from './format.ts';
import { Health } from './health.ts';
import { Holds } from './holds.ts';
import { connectPostgres, maintainPostgres, whyNot } from './postgres.ts';
import type { Commit } from './records.ts';
import { Store } from './store.ts';

interface Opened {
  db: Database;
  holds?: Holds;
  close(): Promise<void>;
}

async function inFolder(folder: string): Promise<Opened> {
  let letGo: (() => void) | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    letGo = useFolder(folder);
    const db = await openSqlite(join(folder, DATABASE_FILE));
    return { db, close: () => closeSqlite(db).finally(letGo) };
  } catch (error) {
    letGo?.();
    throw new StartError(
      error instanceof FolderBusy
        ? `DATA_DIR=${folder}: another server is using this folder, or a move or a restore is under way. Stop it first, or give this server a folder of its own.`
        : `DATA_DIR=${folder}: the games cannot be kept there (${whyNot(error)})`,
    );
  }
}

async function inPostgres(url: string, log: Logger): Promise<Opened> {
  const db = connectPostgres(url);
  // The lease has a connection of its own, so that a queue of moves cannot hold up its renewal.
  const pulse = connectPostgres(url, 1);
  const disconnect = async () => void (await Promise.all([db.destroy(), pulse.destroy()]));
  try {
    await (await maintainPostgres(url)).destroy();
    const holds = await Holds.open(db, pulse, log);
    return { db, holds, close: () => holds.close().finally(disconnect) };
  } catch (error) {
    await disconnect();
    throw new StartError(`DATABASE_URL: the games cannot be kept there (${whyNot(error)})`);
  }
}

export class OpenStore extends Store {
  readonly close: () => Promise<void>;
  readonly #health = new Health(this.db);

  private constructor(
    { db, holds, close }: Opened,
    private readonly metrics: Metrics,
    upgrades?: Upgrade[],
  ) {
    super(db, upgrades, holds);
    this.close = close;
  }

  static async of({ DATABASE_URL, DATA_DIR }: Settings, log: Logger, metrics: Metrics, upgrades?: Upgrade[]) {
    return new OpenStore(await (DATABASE_URL ? inPostgres(DATABASE_URL, log) : inFolder(DATA_DIR)), metrics, upgrades);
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
    return bytes;
  }

  /** Whether a move could be stored now. Renewing PostgreSQL's lease is a write, so it will do until a move fails. */
  async isUp(): Promise<boolean> {
    if (!this.holds) return this.#health.check();
    return this.holds.isLeased && (!this.#health.isSuspect || this.#health.check());
  }
}
