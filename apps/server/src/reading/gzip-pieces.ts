// Compressing a text that is still being made.
import { finished } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';

/** The default takes three times the CPU, to make a replay a fifth smaller. */
const LEVEL = 3;

/** Together they are one gzip file, and each can be unpacked to the end of its text without waiting for the next. */
export async function* gzipPieces(texts: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  const gzip = createGzip({ level: LEVEL, flush: constants.Z_SYNC_FLUSH });
  const made: Buffer[] = [];
  const ended = finished(gzip.on('data', (chunk) => made.push(chunk)));
  try {
    for await (const text of texts) {
      await new Promise((written) => gzip.write(text, written));
      yield Buffer.concat(made.splice(0));
    }
  } finally {
    gzip.end();
    await ended;
  }
  yield Buffer.concat(made);
}
