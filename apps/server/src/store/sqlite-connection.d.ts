import type { SqliteCall, SqliteFile, SqliteReply } from './sqlite-calls.ts';

export class SqliteConnection {
  constructor(address: SqliteFile);
  run(call: SqliteCall): SqliteReply;
  close(): void;
}
