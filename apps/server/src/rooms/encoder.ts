// Views in the wire format of @colyseus/schema, which clients decode with the library. Its own encoder learns of changes
// by watching a tree of objects in each room. Views are immutable, so here a patch is read off two of them.
import { Encoder, encode, OPERATION, Reflection } from '@colyseus/schema';
import type { Layout, RecordMirror } from '@monster-trainer/protocol';

type Keyed = Record<string, unknown>;
type Leaf = Extract<Layout, { is: 'leaf' }>;
type Branch = Exclude<Layout, Leaf>;

/** Comes before the id of the record or map that the next operations are on. */
const SWITCH = 255;
/** A switch, an operation, an index and a number, each at its longest. */
const MOST_PER_STEP = 32;

/** A record or map as the decoders know it. */
class Ref {
  /** By the index of their field or entry. */
  readonly children = new Map<number, Ref>();
  /** A map's keys are sent once, and then go by these numbers. */
  indexes: Map<string, number> | undefined;
  nextIndex = 0;

  constructor(readonly id: number) {}
}

/** Shared by every room, since each message is copied out as soon as it is made. */
let bytes = Buffer.allocUnsafe(2 ** 16);
const cursor = { offset: 0 };

function makeRoom(size: number): void {
  if (cursor.offset + size > bytes.length) bytes = Buffer.concat([bytes], 2 * (cursor.offset + size));
}

function writeText(text: string): void {
  makeRoom(3 * text.length + 2 * MOST_PER_STEP);
  encode.string(bytes, text, cursor);
}

function writeLeaf({ type }: Leaf, value: unknown): void {
  if (type === 'number') encode.number(bytes, value as number, cursor);
  else if (type === 'boolean') encode.boolean(bytes, Number(value), cursor);
  else writeText(type === 'json' ? JSON.stringify(value) : (value as string));
}

const isAbsent = (value: unknown): value is null | undefined => value === null || value === undefined;

const isSame = (layout: Layout, now: unknown, was: unknown): boolean =>
  isAbsent(now)
    ? isAbsent(was)
    : layout.is === 'leaf' && layout.type === 'json' && JSON.stringify(now) === JSON.stringify(was);

export class ViewEncoder<T extends object> {
  readonly #root = new Ref(0);
  #nextId = 1;
  #current = this.#root;

  /** Throws if the view has a part that cannot be encoded. */
  constructor(
    private readonly mirror: RecordMirror<T>,
    private view: T,
  ) {
    this.whole();
  }

  /** All of the latest view, for a decoder that has just begun. `head` goes in front. */
  whole(...head: number[]): Buffer {
    return this.#message(head, this.view, undefined);
  }

  /** What brings every decoder from the latest view to this one, or null if nothing need. */
  patch(view: T, ...head: number[]): Buffer | null {
    const patch = this.#message(head, view, this.view);
    this.view = view;
    return patch.length > head.length ? patch : null;
  }

  #message(head: number[], view: T, before: T | undefined): Buffer {
    bytes.set(head);
    cursor.offset = head.length;
    this.#current = this.#root;
    this.#branch(this.#root, this.mirror.layout, view as Keyed, before as Keyed | undefined);
    return Buffer.from(bytes.subarray(0, cursor.offset));
  }

  #operate(ref: Ref, operation: number): void {
    makeRoom(MOST_PER_STEP);
    if (this.#current !== ref) {
      this.#current = ref;
      bytes[cursor.offset++] = SWITCH;
      encode.number(bytes, ref.id, cursor);
    }
    bytes[cursor.offset++] = operation;
  }

  /** Follows the operation that sets a field or an entry. */
  #value(parent: Ref, index: number, layout: Layout, value: unknown): void {
    if (layout.is === 'leaf') {
      writeLeaf(layout, value);
      return;
    }
    const ref = parent.children.get(index) ?? new Ref(this.#nextId++);
    parent.children.set(index, ref);
    encode.number(bytes, ref.id, cursor);
    this.#branch(ref, layout, value as Keyed, undefined);
  }

  #branch(ref: Ref, layout: Branch, value: Keyed, before: Keyed | undefined): void {
    if (layout.is === 'map') this.#entries(ref, layout.entry, value, before);
    else this.#fields(ref, layout, value, before);
  }

  #fields(ref: Ref, { fields }: Extract<Layout, { is: 'record' }>, value: Keyed, before: Keyed | undefined): void {
    for (const { index, key, layout } of fields) {
      const now = value[key];
      const was = before?.[key];
      if (now === was || isSame(layout, now, was)) continue;
      if (isAbsent(now)) {
        this.#operate(ref, OPERATION.DELETE | index);
        ref.children.delete(index);
      } else if (layout.is === 'leaf' || isAbsent(was)) {
        this.#operate(ref, OPERATION.ADD | index);
        this.#value(ref, index, layout, now);
      } else this.#branch(ref.children.get(index) as Ref, layout, now as Keyed, was as Keyed);
    }
  }

  #entries(ref: Ref, layout: Layout, value: Keyed, before: Keyed | undefined): void {
    ref.indexes ??= new Map();
    const { indexes } = ref;
    for (const [key, index] of indexes) {
      if (Object.hasOwn(value, key) && !isAbsent(value[key])) continue;
      this.#operate(ref, OPERATION.DELETE);
      encode.number(bytes, index, cursor);
      indexes.delete(key);
      ref.children.delete(index);
    }
    for (const key of Object.keys(value)) {
      const now = value[key];
      const known = indexes.get(key);
      const was = known === undefined ? undefined : before?.[key];
      if (now === was || isSame(layout, now, was)) continue;
      const index = known ?? ref.nextIndex++;
      if (layout.is !== 'leaf' && was !== undefined) {
        this.#branch(ref.children.get(index) as Ref, layout, now as Keyed, was as Keyed);
        continue;
      }
      indexes.set(key, index);
      this.#operate(ref, was === undefined ? OPERATION.ADD : OPERATION.REPLACE);
      encode.number(bytes, index, cursor);
      if (was === undefined) writeText(key);
      this.#value(ref, index, layout, now);
    }
  }
}

const handshakes = new WeakMap<object, Buffer>();

/** The description of a mirror's schema, from which a client builds its decoder. */
export function handshakeOf<T>(mirror: RecordMirror<T>): Buffer {
  const handshake = handshakes.get(mirror) ?? Buffer.from(Reflection.encode(new Encoder(new mirror.definition())));
  handshakes.set(mirror, handshake);
  return handshake;
}
