// Mirrors: one typed description of a view gives its Colyseus schema, its layout for the encoder, and the way to read it back.
import { type DefinitionType, type MapSchema, type Schema, schema } from '@colyseus/schema';

export type Layout =
  | { is: 'leaf'; type: 'number' | 'boolean' | 'string' | 'json' }
  | { is: 'map'; entry: Layout }
  | { is: 'record'; fields: { index: number; key: string; layout: Layout }[] };

export interface Mirror<T> {
  definition: DefinitionType;
  layout: Layout;
  read(stored: unknown): T;
  /** Whether a value from a file has this shape. What it shares with `checked` is not looked at again. */
  fits(value: unknown, checked?: unknown): boolean;
}

type Keyed = Record<string, unknown>;

const isObject = (value: unknown): value is Keyed => typeof value === 'object' && value !== null;

const fitsAt = (mirror: Mirror<unknown>, key: string, value: Record<string, unknown>, checked: unknown): boolean =>
  isObject(checked) && key in checked
    ? value[key] === checked[key] || mirror.fits(value[key], checked[key])
    : mirror.fits(value[key]);

const primitive = <T>(definition: 'number' | 'boolean' | 'string'): Mirror<T> => ({
  definition,
  layout: { is: 'leaf', type: definition },
  read: (stored) => stored as T,
  fits: (value) => typeof value === definition,
});

export const number = primitive<number>('number');
export const flag = primitive<boolean>('boolean');
export const text = primitive<string>('string');
/** One of a union of strings. */
export const word = <T extends string>(): Mirror<T> => primitive('string');

/** Tables that never change in play, as one JSON text. A schema would round their fractions to 32 bits. */
export const constant = <T extends object>(): Mirror<T> => ({
  definition: 'string',
  layout: { is: 'leaf', type: 'json' },
  read: (stored) => JSON.parse(stored as string),
  fits: isObject,
});

/** A schema has no null: it leaves the field unset. */
export const nullable = <T>(mirror: Mirror<T>): Mirror<T | null> => ({
  ...mirror,
  read: (stored) => (stored === undefined ? null : mirror.read(stored)),
  fits: (value, checked) => value === null || mirror.fits(value, checked),
});

/** A field that only some members of a union have. */
export const optional = <T>(mirror: Mirror<T>): Mirror<T | undefined> => ({
  ...mirror,
  read: (stored) => (stored === undefined ? undefined : mirror.read(stored)),
  fits: (value, checked) => value === undefined || mirror.fits(value, checked),
});

export const dictionary = <T>(entry: Mirror<T>): Mirror<Record<string, T>> => ({
  definition: { map: entry.definition } as DefinitionType,
  layout: { is: 'map', entry: entry.layout },
  read(stored) {
    const value: Record<string, T> = {};
    (stored as MapSchema<unknown> | undefined)?.forEach((item, key) => {
      value[key] = entry.read(item);
    });
    return value;
  },
  fits: (value, checked) => isObject(value) && Object.keys(value).every((key) => fitsAt(entry, key, value, checked)),
});

/** A map keyed by index, because ArraySchema loses step when one patch both removes and sets items. */
export function list<T>(item: Mirror<T>): Mirror<T[]> {
  const byIndex = dictionary(item);
  return {
    ...byIndex,
    read: (stored) => Object.values(byIndex.read(stored)),
    fits: (value, checked) => Array.isArray(value) && byIndex.fits(value, checked),
  };
}

type KeyOf<T> = T extends unknown ? keyof T : never;
type ValueAt<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : undefined) : never;

/** Every field of every member of `T`, so that a field left out of the schema is a type error. */
export type Fields<T> = { [Key in KeyOf<T>]: Mirror<ValueAt<T, Key>> };

export interface RecordMirror<T> extends Mirror<T> {
  definition: ReturnType<typeof schema>;
  layout: Extract<Layout, { is: 'record' }>;
}

export function record<T extends object>(name: string, fields: Fields<T>): RecordMirror<T> {
  const entries = Object.entries(fields) as [string, Mirror<unknown>][];
  // Without `default`, every nested schema would be created at once, and an absent one could not be told apart.
  const definitions = entries.map(([key, { definition }]) => [
    key,
    typeof definition === 'function' ? { type: definition, default: undefined } : definition,
  ]);
  const Stored = schema(Object.fromEntries(definitions), name);
  return {
    definition: Stored,
    layout: { is: 'record', fields: entries.map(([key, { layout }], index) => ({ index, key, layout })) },
    read(stored) {
      const value: Record<string, unknown> = {};
      for (const [key, field] of entries) {
        const read = field.read(Reflect.get(stored as Schema, key));
        if (read !== undefined) value[key] = read;
      }
      return value as T;
    },
    fits: (value, checked) => isObject(value) && entries.every(([key, field]) => fitsAt(field, key, value, checked)),
  };
}

/** A record whose fields are all alike. */
export const uniform = <Key extends string, T>(name: string, keys: readonly Key[], field: Mirror<T>) =>
  record<Record<Key, T>>(name, Object.fromEntries(keys.map((key) => [key, field])) as Fields<Record<Key, T>>);
