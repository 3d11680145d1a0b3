/** A cache of the `most` values that were last asked for. */
export function recent<Value>(most: number): (key: string, make: () => Value) => Value {
  // A Map keeps its order, so moving a key to the end on each use leaves the least recently used at the front.
  const values = new Map<string, Value>();
  return (key, make) => {
    const value = values.get(key) ?? make();
    values.delete(key);
    values.set(key, value);
    const [oldest = key] = values.keys();
    if (values.size > most) values.delete(oldest);
    return value;
  };
}
