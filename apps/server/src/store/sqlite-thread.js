// @ts-check
// The entry of a thread that holds one connection to SQLite. It answers each call in turn, and ends on `null`.
import { parentPort, workerData } from 'node:worker_threads';
import { SqliteConnection } from './sqlite-connection.js';

/** @type {SqliteConnection | undefined} */
let connection;

parentPort?.on('message', (/** @type {import('./sqlite-calls.ts').SqliteCall | null} */ call) => {
  if (!call) {
    connection?.close();
    return parentPort?.close();
  }
  try {
    connection ??= new SqliteConnection(workerData);
    parentPort?.postMessage(connection.run(call));
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ message, code });
  }
});
