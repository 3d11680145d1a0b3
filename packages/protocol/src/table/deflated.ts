// The messages that travel as deflated JSON. Each refers back to those before it, which it mostly repeats.
import { inflateSync } from 'fflate';

/** The stream of each. The table's is the same for every socket, so it is deflated once, and the other is a socket's own. */
const DEFLATED = { moved: 'table', welcome: 'own', secret: 'own' } as const;

type DeflatedType = keyof typeof DEFLATED;

export const isDeflated = (type: string): type is DeflatedType => Object.hasOwn(DEFLATED, type);

/** Four times as much makes each message half as slow again to deflate, and saves a tenth. */
export const RECENT_BYTES = 8192;

/**
 * The end of a stream's text, which is the dictionary of its next message. Deflate counts back from the end, so a
 * reader may remember more than the writer does.
 */
export class RecentText {
  readonly #bytes = new Uint8Array(RECENT_BYTES);
  #length = 0;

  get dictionary(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  add(text: Uint8Array): void {
    const added = text.subarray(-RECENT_BYTES);
    const kept = Math.min(this.#length, RECENT_BYTES - added.length);
    this.#bytes.copyWithin(0, this.#length - kept, this.#length).set(added, kept);
    this.#length = kept + added.length;
  }
}

/** Reads one socket's deflated messages. It must be given every one, in order. */
export class Inflater {
  readonly #streams = { table: new RecentText(), own: new RecentText() };

  textOf(type: DeflatedType, deflated: Uint8Array): string {
    const recent = this.#streams[DEFLATED[type]];
    const text = inflateSync(deflated, { dictionary: recent.dictionary });
    recent.add(text);
    return new TextDecoder().decode(text);
  }
}
