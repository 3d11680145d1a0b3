// Writing one stream of deflated messages.
import { deflateRawSync } from 'node:zlib';
import { RECENT_BYTES, RecentText } from '@monster-trainer/protocol/table';

/** zlib sets up afresh for each message, so it is given no more memory than a short one needs. */
const SMALL = { windowBits: Math.log2(2 * RECENT_BYTES), memLevel: 4, chunkSize: 1024 };

export class Deflater {
  readonly #recent = new RecentText();

  deflate(json: string): Buffer {
    const text = Buffer.from(json);
    const deflated = deflateRawSync(text, { ...SMALL, dictionary: this.#recent.dictionary });
    this.#recent.add(text);
    return deflated;
  }
}
