// The JSON Patch between two tables. They share whatever a move left alone, and that is never looked into.
import jsonpatch, { type Operation } from 'fast-json-patch';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const pathTo = (path: string, key: string): string => `${path}/${jsonpatch.escapePathComponent(key)}`;

function compareLists(before: unknown[], after: unknown[], path: string, change: Operation[]): void {
  // The end that they share is set aside, so that taking out one item does not rewrite all those behind it.
  let [had, has] = [before.length, after.length];
  while (had > 0 && has > 0 && before[had - 1] === after[has - 1]) [had, has] = [had - 1, has - 1];
  for (let at = 0; at < Math.min(had, has); at++)
    if (before[at] !== after[at]) compare(before[at], after[at], `${path}/${at}`, change);
  for (let at = had - 1; at >= has; at--) change.push({ op: 'remove', path: `${path}/${at}` });
  for (let at = had; at < has; at++) change.push({ op: 'add', path: `${path}/${at}`, value: after[at] ?? null });
}

/** As in JSON, a field that is undefined is not there. */
function compareFields(before: Fields, after: Fields, path: string, change: Operation[]): void {
  let kept = 0;
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const was = before[key];
    if (was === value) kept++;
    else if (was !== undefined && Object.hasOwn(before, key)) {
      kept++;
      compare(was, value, pathTo(path, key), change);
    } else change.push({ op: 'add', path: pathTo(path, key), value });
  }
  if (kept === Object.keys(before).length) return;
  for (const key in before) {
    if (before[key] !== undefined && (after[key] === undefined || !Object.hasOwn(after, key)))
      change.push({ op: 'remove', path: pathTo(path, key) });
  }
}

function compare(before: unknown, after: unknown, path: string, change: Operation[]): void {
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after))
    change.push({ op: 'replace', path, value: after ?? null });
  else if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, change);
  else compareFields(before, after, path, change);
}

/** Its values are parts of `after`, and not copies. */
export function changeBetween(before: object, after: object): Operation[] {
  const change: Operation[] = [];
  compare(before, after, '', change);
  return change;
}
