// How a rule changes the state while the state that it was given stays as it was. A part is copied when it is first
// changed, and whatever is left alone is shared. There are no proxies, so reading costs no more than it does elsewhere.

/** Makes an assignment a type error. Arrays keep their type, so that a part can still be passed to whatever reads it. */
type Unwritable<T> = T extends readonly (infer Item)[]
  ? Unwritable<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]: Unwritable<T[Key]> }
    : T;

type KeyOf<Part> = keyof NonNullable<Part>;
type Entries = Record<PropertyKey, unknown>;

const isObject = (value: unknown): value is Entries => typeof value === 'object' && value !== null;

/** A deep copy of plain JSON, for an event or for a second place in the state. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) {
    const field = copy[key];
    // JSON has no undefined.
    if (field === undefined) delete copy[key];
    else if (typeof field === 'object') copy[key] = copyOf(field);
  }
  return copy;
}

/** `now`, with each part that equals its counterpart in `was` replaced by it. The order of keys counts. */
function sharing(was: unknown, now: unknown): unknown {
  if (was === now || !isObject(was) || !isObject(now) || Array.isArray(was) !== Array.isArray(now)) return now;
  if (Array.isArray(now)) {
    const items = now.map((item, index) => sharing(was[index], item));
    return items.length === was.length && items.every((item, index) => item === was[index]) ? was : items;
  }
  const keys = Object.keys(was);
  const shared = { ...now };
  let same = true;
  let count = 0;
  for (const key in shared) {
    if (typeof shared[key] === 'object') shared[key] = sharing(was[key], shared[key]);
    same &&= keys[count] === key && shared[key] === was[key];
    count++;
  }
  return same && count === keys.length ? was : shared;
}

/** The state in the middle of a move. Assign a field of `game` to replace it whole, and use the methods to go deeper. */
export class Draft<State extends object> {
  /** The methods replace the field that they change, so read it from here again after calling one. */
  readonly game: { [Field in keyof State]: Unwritable<State[Field]> };
  private readonly state: Record<keyof State, Entries>;
  private readonly edited: (keyof State)[] = [];

  constructor(readonly before: State) {
    const copy: unknown = { ...before };
    this.game = copy as typeof this.game;
    this.state = copy as typeof this.state;
  }

  /** Adds or replaces one entry of a field. A later `edit` may change `value` in place. */
  set<Field extends keyof State, Key extends KeyOf<State[Field]>>(
    field: Field,
    key: Key,
    value: NonNullable<State[Field]>[Key],
  ): void {
    // V8 is many times slower to add a key to the result of a spread.
    const entries: Entries = Object.assign({}, this.state[field]);
    entries[key] = value;
    this.state[field] = entries;
  }

  remove<Field extends keyof State>(field: Field, key: KeyOf<State[Field]>): void {
    const entries = this.state[field];
    if (!Object.hasOwn(entries, key)) return;
    const rest: Entries = {};
    for (const other in entries) if (other !== String(key)) rest[other] = entries[other];
    this.state[field] = rest;
  }

  removeWhere<Field extends keyof State>(
    field: Field,
    unwanted: (entry: NonNullable<State[Field]>[KeyOf<State[Field]>]) => boolean,
  ): void {
    for (const [key, entry] of Object.entries(this.state[field])) {
      if (unwanted(entry as Parameters<typeof unwanted>[0])) this.remove(field, key as KeyOf<State[Field]>);
    }
  }

  /** One entry of a field, to change in place at any depth. Asking again gives the same object. */
  edit<Field extends keyof State, Key extends KeyOf<State[Field]>>(field: Field, key: Key) {
    const entry = this.state[field][key] as NonNullable<NonNullable<State[Field]>[Key]>;
    if (entry === undefined) throw new Error(`There is no ${String(key)} in ${String(field)}`);
    if (entry !== (this.before[field] as Entries | null)?.[key]) return entry;
    const copy = copyOf(entry);
    this.set(field, key, copy);
    if (!this.edited.includes(field)) this.edited.push(field);
    return copy;
  }

  /** The new state. The parts of edited entries that did not change are shared with `before` again. */
  finish(): State {
    for (const field of this.edited) this.state[field] = sharing(this.before[field], this.state[field]) as Entries;
    return this.state as State;
  }
}
