// Opening PostgreSQL, so that no fault of the database or the network can end the process or hold it up for long.
import { Kysely, type Migration, PostgresDialect, type PostgresPool, sql } from 'kysely';
import pg from 'pg';
import { type Database, migrate, type Schema } from './database.ts';

const CONNECT_MS = 3000;
const CONNECTIONS = 10;

/** In milliseconds. 0 is no limit. */
interface Limits {
  statement: number;
  /** A frozen process must lose its locks before another takes its games. */
  idleInTransaction: number;
  /** For a database that does not answer at all. */
  answer: number;
}

const SERVING: Limits = { statement: 5000, idleInTransaction: 3000, answer: 6000 };
/** Migrating or moving a large site takes as long as it takes. */
const MAINTAINING: Limits = { statement: 0, idleInTransaction: 60_000, answer: 0 };

/** Append only, and named to fall in with the migrations that both databases have. */
const MIGRATIONS: Record<string, Migration> = {
  '000-postgres': {
    async up(db) {
      // So that `bytes` is the same SQL in both databases.
      await sql`CREATE DOMAIN blob AS text`.execute(db);
      await db.schema
        .createTable('processes')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('expires', 'timestamptz', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('holds')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('holder', 'text', (column) => column.notNull())
        .execute();
    },
  },
};

/** pg would hand out a connection again after a query on it had timed out, with that query still in the way. */
async function discarding(pool: pg.Pool) {
  const client = await pool.connect();
  let fault: Error | undefined;
  const query = async (text: string, values?: unknown[]) => {
    if (fault) throw fault;
    return client.query(text, values).catch((error: Error) => {
      if (!(error instanceof pg.DatabaseError)) fault = error;
      throw error;
    });
  };
  return { query, release: (discard?: boolean) => client.release(fault ?? discard) };
}

/**
 * Sets the limits in each transaction, and gives a lone statement a transaction of its own. A pooler such as PgBouncer
 * refuses them as startup parameters, and would pass a session's settings on to its other clients.
 */
function limiting(pool: pg.Pool, { statement, idleInTransaction }: Limits): PostgresPool {
  const limits = `SET LOCAL statement_timeout = ${statement}; SET LOCAL idle_in_transaction_session_timeout = ${idleInTransaction}`;
  const connect = async () => {
    const client = await discarding(pool);
    let inTransaction = false;
    const alone = async (text: string, values: unknown[]) => {
      try {
        await client.query(`begin; ${limits}`);
        const result = await client.query(text, values);
        await client.query('commit');
        return result;
      } catch (error) {
        await client.query('rollback').catch(() => {});
        throw error;
      }
    };
    const query = (text: string, values: unknown[]) => {
      const begins = /^(begin|start transaction)\b/.test(text);
      if (!begins && !inTransaction) return alone(text, values);
      inTransaction = text !== 'commit' && text !== 'rollback';
      return begins ? client.query(`${text}; ${limits}`) : client.query(text, values);
    };
    return { query, release: client.release };
  };
  return { connect, end: () => pool.end() } as unknown as PostgresPool;
}

function connect(url: string, limits: Limits, max = CONNECTIONS): Database {
  const types = new pg.TypeOverrides();
  // Ours are counts and times in milliseconds, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'monster-trainer',
    connectionTimeoutMillis: CONNECT_MS,
    types,
    query_timeout: limits.answer,
    max,
  });
  // An error event with no listener ends the process. The next query reports the failure.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: limiting(pool, limits) }) });
}

/** With no limit on a statement's time. Kysely takes a lock, so processes that start together migrate in turn. */
export async function maintainPostgres(url: string): Promise<Database> {
  const db = connect(url, MAINTAINING);
  try {
    const { rows } = await sql<{ server_encoding: string }>`SHOW server_encoding`.execute(db);
    const encoding = rows[0]?.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
    await migrate(db, MIGRATIONS);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** For a database that has been migrated. Connections are made as they are needed. */
export const connectPostgres = (url: string, max?: number): Database => connect(url, SERVING, max);

/** Failing to connect to a name that has several addresses gives an error with no message of its own. */
export const whyNot = (error: unknown): string =>
  error instanceof AggregateError ? whyNot(error.errors[0]) : error instanceof Error ? error.message : String(error);
