// The plain values that have been read from a decoded schema. Patches change a schema in place, so without this every
// read would build everything again.

export class ReadCache {
  readonly #entries = new WeakMap<object, { value: unknown; parent: object | undefined }>();

  /** The value that was last read from this record or map, or else the one that `read` gives. */
  get<T>(stored: object, parent: object | undefined, read: () => T): T {
    const entry = this.#entries.get(stored) ?? { value: read(), parent };
    this.#entries.set(stored, entry);
    return entry.value as T;
  }

  /** Forgets a record or map that a patch has changed, and everything that contains it. */
  invalidate(stored: object): void {
    const entry = this.#entries.get(stored);
    this.#entries.delete(stored);
    if (entry?.parent) this.invalidate(entry.parent);
  }
}
