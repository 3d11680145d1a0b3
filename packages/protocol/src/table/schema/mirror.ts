// A mirror describes a plain, immutable view once. From that come its Colyseus schema, the server's way of keeping that
// schema up to date, the client's way of reading the view back, and the check on a view that comes from a file.
import { type DefinitionType, defineTypes, MapSchema, Schema } from '@colyseus/schema';
import type { ReadCache } from './read-cache.ts';

export interface Mirror<T> {
  type: DefinitionType;
  /**
   * Returns what a schema's field should hold for `value`. `stored` is what it holds now, which was written from `before`.
   * A record or map is changed in place, and only where the two values differ.
   */
  write(value: T, before?: T, stored?: unknown): unknown;
  read(stored: unknown, cache: ReadCache, parent?: object): T;
  /** Whether a value from a file has this shape. What it shares with `checked` is not looked at again. */
  fits(value: unknown, checked?: unknown): boolean;
  /** Of a record whose fields are kept in the one that holds it. `unset` is its value while none of them has one. */
  inlined?: { fields: Entries; unset?: null | undefined };
}

type Entries = [key: string, field: Mirror<unknown>][];

type Keyed = Record<string, unknown>;

const isObject = (value: unknown): value is Keyed => typeof value === 'object' && value !== null;

const fitsAt = (mirror: Mirror<unknown>, key: string, value: Keyed, checked: unknown): boolean =>
  isObject(checked) && key in checked
    ? value[key] === checked[key] || mirror.fits(value[key], checked[key])
    : mirror.fits(value[key]);

const primitive = <T>(type: 'number' | 'boolean' | 'string'): Mirror<T> => ({
  type,
  write: (value) => value,
  read: (stored) => stored as T,
  fits: (value) => typeof value === type,
});

export const number = primitive<number>('number');
export const flag = primitive<boolean>('boolean');
/** The library miscounts the bytes of a lone surrogate, which would corrupt the rest of the patch. */
export const text: Mirror<string> = { ...primitive('string'), write: (value) => value.toWellFormed() };
/** One of a union of strings. */
export const word = <T extends string>(): Mirror<T> => primitive('string');

/** A table of numbers that never changes in play, as one JSON text. A schema would round its fractions to 32 bits. */
export function constant<T extends object>(): Mirror<T> {
  let last: { json: unknown; value: T } | undefined;
  return {
    type: 'string',
    write: (value) => JSON.stringify(value),
    read(json) {
      if (!last || last.json !== json) last = { json, value: JSON.parse(json as string) };
      return last.value;
    },
    fits: isObject,
  };
}

/** A schema has no null, so both null and undefined leave the field unset. */
const orUnset = <T, Unset extends null | undefined>(mirror: Mirror<T>, unset: Unset): Mirror<T | Unset> => ({
  type: mirror.type,
  write: (value, before, stored) =>
    value === null || value === undefined ? undefined : mirror.write(value, before ?? undefined, stored),
  read: (stored, cache, parent) => (stored === undefined ? unset : mirror.read(stored, cache, parent)),
  fits: (value, checked) => value === unset || mirror.fits(value, checked),
  inlined: mirror.inlined && { ...mirror.inlined, unset },
});

export const nullable = <T>(mirror: Mirror<T>): Mirror<T | null> => orUnset(mirror, null);

/** A field that may be left out, such as one that only some members of a union have. */
export const optional = <T>(mirror: Mirror<T>): Mirror<T | undefined> => orUnset(mirror, undefined);

/** MapSchema looks its keys up in a plain object, and so loses one such as `constructor`, which a pack may use as an id. */
const escapeKey = (key: string): string => (key in Object.prototype || key[0] === '~' ? `~${key}` : key);
const unescapeKey = (key: string): string => (key[0] === '~' ? key.slice(1) : key);

/** `T` is an object or an array, and `shape` makes one from its entries. A schema cannot hold a map of maps. */
function mapOf<T extends object, Entry>(entry: Mirror<Entry>, shape: (entries: Record<string, Entry>) => T): Mirror<T> {
  return {
    type: { map: entry.type } as DefinitionType,
    write(value, before, stored) {
      const map = (stored as MapSchema<unknown> | undefined) ?? new MapSchema<unknown>();
      for (const key in before) if (!Object.hasOwn(value, key)) map.delete(escapeKey(key));
      for (const key in value) {
        const now = value[key] as Entry;
        const was = before && Object.hasOwn(before, key) ? (before[key] as Entry) : undefined;
        if (now !== was)
          map.set(escapeKey(key), entry.write(now, was, isObject(was) ? map.get(escapeKey(key)) : undefined));
      }
      return map;
    },
    read(stored, cache, parent) {
      const map = stored as MapSchema<unknown>;
      const entries = () => Array.from(map, ([key, item]) => [unescapeKey(key), entry.read(item, cache, map)]);
      return cache.get(map, parent, () => shape(Object.fromEntries(entries())));
    },
    fits: (value, checked) => isObject(value) && Object.keys(value).every((key) => fitsAt(entry, key, value, checked)),
  };
}

export const dictionary = <T>(entry: Mirror<T>): Mirror<Record<string, T>> => mapOf(entry, (entries) => entries);

/** A map keyed by index, because ArraySchema loses step when one patch both removes and sets items. */
export function list<T>(item: Mirror<T>): Mirror<T[]> {
  const byIndex = mapOf(item, (entries) => Object.values(entries));
  return { ...byIndex, fits: (value, checked) => Array.isArray(value) && byIndex.fits(value, checked) };
}

type KeyOf<T> = T extends unknown ? keyof T : never;
type ValueAt<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : undefined) : never;

/** Every field of every member of `T`, so that a field left out of the schema is a type error. */
export type Fields<T> = { [Key in KeyOf<T>]: Mirror<ValueAt<T, Key>> };

export interface RecordMirror<T> extends Mirror<T> {
  write(value: T, before?: T, stored?: unknown): Schema;
  entries: Entries;
}

/** Where a record's field is kept in a schema: under a name, or in the slots of its own fields if it is inlined. */
interface Slot {
  key: string;
  name: string;
  field: Mirror<unknown>;
  inner: Slot[] | undefined;
}

const slotsOf = (entries: Entries, prefix = ''): Slot[] =>
  entries.map(([key, field]) => ({
    key,
    name: prefix + key,
    field,
    inner: field.inlined && slotsOf(field.inlined.fields, `${prefix}${key}_`),
  }));

const leavesOf = (slots: Slot[]): Slot[] => slots.flatMap((slot) => (slot.inner ? leavesOf(slot.inner) : slot));

function writeSlots(target: Keyed, slots: Slot[], value?: Keyed | null, before?: Keyed | null): void {
  for (const { key, name, field, inner } of slots) {
    const [now, was] = [value?.[key], before?.[key]];
    if (now === was) continue;
    if (inner) writeSlots(target, inner, now as Keyed, was as Keyed);
    // Reading a field of a schema is slow, and only a record or a map that was there has any use for it.
    else target[name] = value ? field.write(now, was, isObject(was) ? target[name] : undefined) : undefined;
  }
}

const isSet = (stored: Keyed, slots: Slot[]): boolean =>
  slots.some(({ name, inner }) => (inner ? isSet(stored, inner) : stored[name] !== undefined));

function readSlots(stored: Keyed, slots: Slot[], cache: ReadCache): Keyed {
  const value: Keyed = {};
  for (const { key, name, field, inner } of slots) {
    let read: unknown = field.inlined?.unset;
    if (!inner) read = field.read(stored[name], cache, stored);
    else if (isSet(stored, inner)) read = readSlots(stored, inner, cache);
    if (read !== undefined) value[key] = read;
  }
  return value;
}

export function record<T extends object>(name: string, fields: Fields<T>): RecordMirror<T> {
  const entries = Object.entries(fields) as Entries;
  const slots = slotsOf(entries);
  // The library's `schema()` would create every nested record and map at once, and an absent one could not be told apart.
  const Stored = Object.defineProperty(class extends Schema {}, 'name', { value: name });
  defineTypes(Stored, Object.fromEntries(leavesOf(slots).map((slot) => [slot.name, slot.field.type])));
  return {
    type: Stored,
    entries,
    write(value, before, stored) {
      const target = (stored ?? new Stored()) as Schema & Keyed;
      writeSlots(target, slots, value as Keyed, before as Keyed | undefined);
      return target;
    },
    read: (stored, cache, parent) =>
      cache.get(stored as Schema, parent, () => readSlots(stored as Keyed, slots, cache) as T),
    fits: (value, checked) => isObject(value) && entries.every(([key, field]) => fitsAt(field, key, value, checked)),
  };
}

/**
 * As a field of another record, it has no schema of its own: `stats.health` is kept as that one's `stats_health`. The
 * library spends a kilobyte and more on every schema in a room. One of its fields must always have a value.
 */
export const inline = <T>(mirror: RecordMirror<T>): Mirror<T> => ({ ...mirror, inlined: { fields: mirror.entries } });

/** A record whose fields are all alike. */
export const uniform = <Key extends string, T>(name: string, keys: readonly Key[], field: Mirror<T>) =>
  record<Record<Key, T>>(name, Object.fromEntries(keys.map((key) => [key, field])) as Fields<Record<Key, T>>);
