import type { Address, Call, Reply } from './sqlite-calls.ts';

export class SqliteConnection {
  constructor(address: Address);
  run(call: Call): Reply;
  close(): void;
}
