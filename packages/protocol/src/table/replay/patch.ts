// Applying a JSON Patch without changing the original, so that thousands of frames share what they have in common.
import jsonpatch, { type Operation } from 'fast-json-patch';

const copyOf = (value: object): object => (Array.isArray(value) ? [...value] : { ...value });

/** Throws if the change does not fit. */
export function patched<T extends object>(before: object, change: Operation[]): T {
  const after = copyOf(before);
  for (const operation of change) {
    let parent = after;
    for (const key of operation.path.split('/').slice(1, -1).map(jsonpatch.unescapePathComponent)) {
      const child: unknown = Object.hasOwn(parent, key) && Reflect.get(parent, key);
      if (typeof child !== 'object' || child === null) throw new Error(`There is nothing at ${operation.path}`);
      const copy = copyOf(child);
      Reflect.set(parent, key, copy);
      parent = copy;
    }
    jsonpatch.applyOperation(after, operation, true);
  }
  return after as T;
}
