// Durable storage for boardgame.io, made to cost it least: it reads from memory, and writes as our server does, through
// one thread, with the moves that arrive together sharing a transaction and a flush.
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { type SqliteQuery, SqliteThread } from '../../../server/src/store/sqlite-calls.ts';
import { requirePeer } from './game.ts';

const { Async }: typeof import('boardgame.io/internal') = requirePeer('boardgame.io/internal');

const TABLES = `CREATE TABLE states (id TEXT PRIMARY KEY, json TEXT);
  CREATE TABLE metadata (id TEXT PRIMARY KEY, json TEXT);
  CREATE TABLE log (id TEXT, json TEXT)`;

const put = (table: string, id: string, value: object): SqliteQuery => ({
  sql: `INSERT OR REPLACE INTO ${table} VALUES (?, ?)`,
  parameters: [id, JSON.stringify(value)],
});

export class DurableStorage extends Async {
  readonly #matches = new Map<string, StorageAPI.FetchFields>();
  readonly #thread: SqliteThread;
  #group: SqliteQuery[] = [];
  #written: Promise<unknown> = Promise.resolve();

  constructor(file: string) {
    super();
    this.#thread = new SqliteThread({ file, readOnly: false });
  }

  async connect(): Promise<void> {
    await this.#thread.call({ queries: [{ sql: TABLES }] });
  }

  override async createMatch(id: string, { initialState, metadata }: StorageAPI.CreateMatchOpts): Promise<void> {
    this.#matches.set(id, { initialState, state: initialState, metadata, log: [] });
    await this.#write([put('states', id, initialState), put('metadata', id, metadata)]);
  }

  async setState(id: string, state: State, deltalog: LogEntry[] = []): Promise<void> {
    Object.assign(this.#match(id), { state }).log.push(...deltalog);
    await this.#write([put('states', id, state), put('log', id, deltalog)]);
  }

  async setMetadata(id: string, metadata: Server.MatchData): Promise<void> {
    this.#match(id).metadata = metadata;
    await this.#write([put('metadata', id, metadata)]);
  }

  async fetch<Wanted extends StorageAPI.FetchOpts>(id: string): Promise<StorageAPI.FetchResult<Wanted>> {
    return this.#match(id);
  }

  async wipe(): Promise<void> {
    throw new Error('The benchmark deletes no match');
  }

  /** The number of each match's last move, as the database has it. */
  async stored(): Promise<number[]> {
    await this.#written;
    const sql = "SELECT json ->> '_stateID' AS move FROM states";
    const { results } = await this.#thread.call({ queries: [{ sql, parameters: [] }] });
    return results.flatMap(({ rows }) => rows as { move: number }[]).map(({ move }) => move);
  }

  #match(id: string): StorageAPI.FetchFields {
    const match = this.#matches.get(id);
    if (!match) throw new Error(`There is no match ${id}`);
    return match;
  }

  #write(queries: SqliteQuery[]): Promise<unknown> {
    if (this.#group.length === 0)
      this.#written = Promise.all([this.#written, new Promise(setImmediate)]).then(() =>
        this.#thread.call({ transaction: 'begin', queries: this.#group.splice(0), commit: true }),
      );
    this.#group.push(...queries);
    return this.#written;
  }
}
