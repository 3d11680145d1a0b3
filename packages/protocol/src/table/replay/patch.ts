// Applying a JSON Patch without changing the original, so that thousands of frames share what they have in common.
// fast-json-patch works either in place or on a deep copy, so the three operations that we write are applied here.
import type { Operation } from 'fast-json-patch';

type Container = Record<string, unknown> | unknown[];

const INDEX = /^(0|[1-9]\d*)$/;

const copyOf = (value: object): Container => (Array.isArray(value) ? value.slice() : { ...value });

const keyOf = (escaped: string): string =>
  escaped.includes('~') ? escaped.replaceAll('~1', '/').replaceAll('~0', '~') : escaped;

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

/** A copy that is being changed, at a path that ends with a slash. */
interface Opened {
  path: string;
  copy: Container;
  parent?: Opened;
}

/** Throws if the change does not fit. It takes `add`, `replace` and `remove`. */
export function patched<T extends object>(before: object, change: Operation[]): T {
  const after = copyOf(before);
  // Operations on one part come together, so each goes on from the copies that the last one made.
  let opened: Opened | undefined = { path: '/', copy: after };
  for (const operation of change) {
    const { path } = operation;
    while (opened && !path.startsWith(opened.path)) opened = opened.parent;
    if (!opened) throw new Error(`There is nothing at ${path}`);
    for (let end = path.indexOf('/', opened.path.length); end >= 0; end = path.indexOf('/', end + 1)) {
      const fields = opened.copy as Record<string, unknown>;
      const key = keyOf(path.slice(opened.path.length, end));
      const child = Object.hasOwn(fields, key) && fields[key];
      if (typeof child !== 'object' || child === null) throw new Error(`There is nothing at ${path}`);
      opened = { path: path.slice(0, end + 1), copy: copyOf(child), parent: opened };
      fields[key] = opened.copy;
    }
    const { copy } = opened;
    const key = keyOf(path.slice(opened.path.length));
    const whole = operation.op === 'remove' || ('value' in operation && operation.value !== undefined);
    if (!whole || !(Array.isArray(copy) ? applyToList(copy, key, operation) : applyToFields(copy, key, operation)))
      throw new Error(`Cannot ${operation.op} ${path}`);
  }
  return after as T;
}
