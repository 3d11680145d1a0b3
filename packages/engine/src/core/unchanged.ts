/**
 * `was`, if `now` has the very same entries in the same order. Whatever reads a view skips a part that is the same
 * object as before, so a part that is worked out afresh is worth giving its old identity.
 */
export function unlessUnchanged<Part extends object>(was: Part | undefined, now: Part): Part {
  if (!was) return now;
  const keys = Object.keys(was);
  let count = 0;
  for (const key in now) if (key !== keys[count++] || now[key] !== was[key]) return now;
  return count === keys.length ? was : now;
}

/** The same for a list, whose indexes are slow to read as keys. */
export const unlessSameItems = <Item>(was: Item[] | undefined, now: Item[]): Item[] =>
  was?.length === now.length && now.every((item, at) => item === was[at]) ? was : now;
