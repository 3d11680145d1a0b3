// @ts-check
// One connection to SQLite, which blocks the thread that it is in. This is JavaScript so that a thread can load it
// without first starting a compiler.
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';

/** @import { SqliteFile, SqliteCall, SqliteQuery, SqliteReply, SqliteResult } from './sqlite-calls.ts' */

/**
 * Queries with lists in them come in endless lengths, so the statements kept are forgotten once there are this many.
 */
const MOST_KEPT = 200;
const LOCK_WAIT_MS = 1000;

// FULL makes a commit wait for the disk, so that a move which anyone has seen survives a power cut. On macOS, only
// `fullfsync` really waits.
const DURABLE = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = 1';
// A checkpoint holds up every table for three more flushes. At the default of 1,000 pages, a busy site has one a second.
const RARE_CHECKPOINTS = 'PRAGMA wal_autocheckpoint = 8000';

export class SqliteConnection {
  #sqlite;
  /**
   * Preparing a statement costs more than running it, and its memory is freed only when it is garbage collected.
   * @type {Map<string, Libsql.Statement>}
   */
  #kept = new Map();
  #lockedOut = false;

  /** @param {SqliteFile} address */
  constructor({ file, readOnly }) {
    this.#sqlite = new Libsql(readOnly ? `${pathToFileURL(file)}?mode=ro` : file);
    this.#sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; ${readOnly ? '' : `${DURABLE}; ${RARE_CHECKPOINTS}`}`);
  }

  /**
   * @param {SqliteCall} call
   * @returns {SqliteReply}
   */
  run({ queries, transaction, commit }) {
    const sqlite = this.#sqlite;
    if (transaction === 'begin') this.#begin();
    if (transaction === 'continue' && !sqlite.inTransaction) throw new Error('The transaction was rolled back');
    if (transaction === 'rollback' && sqlite.inTransaction) sqlite.exec('ROLLBACK');
    const results = queries.map((query) => this.#query(query));
    const committed = !!commit && results.every(({ count }, at) => (queries[at]?.expected ?? count) === count);
    if (committed) sqlite.exec('COMMIT');
    return { results, committed };
  }

  /** The file stays open until the statements have been garbage collected, or the thread has ended. */
  close() {
    this.#kept.clear();
    this.#sqlite.close();
  }

  /**
   * libsql leaves a prepared statement open when it finds the database locked, and every later commit then fails. So
   * the lock is taken first, without one. Only the first to find it held waits, or a queue would wait in turn.
   */
  #begin() {
    try {
      this.#sqlite.exec('BEGIN IMMEDIATE');
      this.#setLockedOut(false);
    } catch (error) {
      this.#setLockedOut(true);
      throw error;
    }
  }

  /** @param {boolean} lockedOut */
  #setLockedOut(lockedOut) {
    if (lockedOut !== this.#lockedOut) this.#sqlite.exec(`PRAGMA busy_timeout = ${lockedOut ? 0 : LOCK_WAIT_MS}`);
    this.#lockedOut = lockedOut;
  }

  /**
   * @param {SqliteQuery} query
   * @returns {SqliteResult}
   */
  #query({ sql, parameters }) {
    if (!parameters) {
      this.#sqlite.exec(sql);
      return { rows: [], count: 0 };
    }
    const statement = this.#kept.get(sql) ?? this.#prepare(sql);
    try {
      if (!statement.reader) return { rows: [], count: statement.run(parameters).changes };
      const rows = statement.all(parameters);
      return { rows, count: rows.length };
    } catch (error) {
      // One that has failed is not used again.
      this.#kept.delete(sql);
      throw error;
    }
  }

  /** @param {string} sql */
  #prepare(sql) {
    if (this.#kept.size === MOST_KEPT) this.#kept.clear();
    const statement = this.#sqlite.prepare(sql);
    this.#kept.set(sql, statement);
    return statement;
  }
}
