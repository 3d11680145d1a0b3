// Applying a JSON Patch without changing the original, so that thousands of frames share what they have in common.
// fast-json-patch works either in place or on a deep copy, so the three operations that we write are applied here.
import type { Operation } from 'fast-json-patch';

type Container = Record<string, unknown> | unknown[];

const INDEX = /^(0|[1-9]\d*)$/;

const copyOf = (value: object): Container => (Array.isArray(value) ? value.slice() : { ...value });

function keysOf(path: string): string[] {
  const keys = path.split('/');
  return path.includes('~') ? keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')) : keys;
}

/** Returns whether the operation fitted. */
function applyToList(list: unknown[], key: string, operation: Operation): boolean {
  const at = key === '-' ? list.length : INDEX.test(key) ? Number(key) : Number.NaN;
  if (operation.op === 'add' && at <= list.length) list.splice(at, 0, operation.value);
  else if (operation.op === 'replace' && at < list.length) list[at] = operation.value;
  else if (operation.op === 'remove' && at < list.length) list.splice(at, 1);
  else return false;
  return true;
}

function applyToFields(fields: Record<string, unknown>, key: string, operation: Operation): boolean {
  if (key === '__proto__' || (operation.op !== 'add' && !Object.hasOwn(fields, key))) return false;
  if (operation.op === 'add' || operation.op === 'replace') fields[key] = operation.value;
  else if (operation.op === 'remove') delete fields[key];
  else return false;
  return true;
}

/** Throws if the change does not fit. It takes `add`, `replace` and `remove`. */
export function patched<T extends object>(before: object, change: Operation[]): T {
  const after = copyOf(before);
  // A part is copied once, however many operations reach into it.
  const copies = new Set<unknown>();
  for (const operation of change) {
    const keys = keysOf(operation.path);
    let parent = after as Record<string, unknown>;
    for (let depth = 1; depth < keys.length - 1; depth++) {
      const key = keys[depth] as string;
      let child = Object.hasOwn(parent, key) && parent[key];
      if (typeof child !== 'object' || child === null) throw new Error(`There is nothing at ${operation.path}`);
      if (!copies.has(child)) {
        child = copyOf(child);
        copies.add(child);
        parent[key] = child;
      }
      parent = child as Record<string, unknown>;
    }
    const key = keys.at(-1) as string;
    const whole =
      keys.length > 1 &&
      keys[0] === '' &&
      (operation.op === 'remove' || ('value' in operation && operation.value !== undefined));
    if (
      !whole ||
      !(Array.isArray(parent) ? applyToList(parent, key, operation) : applyToFields(parent, key, operation))
    )
      throw new Error(`Cannot ${operation.op} ${operation.path}`);
  }
  return after as T;
}
