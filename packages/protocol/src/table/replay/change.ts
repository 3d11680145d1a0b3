// The JSON Patch between two tables, views or scenes. Whatever they share was left alone, and it is not compared.
import type { Operation } from 'fast-json-patch';
import { alignmentOf, type Match } from './alignment.ts';

/** Aligning reads the whole of a list, which is not worth it to shorten a patch of fewer characters than this. */
const WORTH_ALIGNING = 500;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const pathTo = (path: string, key: string): string =>
  `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

/** Compares item with item in two stretches of a list that begin at `start`. Returns how many items changed. */
function compareInPlace(before: unknown[], after: unknown[], start: number, path: string, change: Operation[]): number {
  const [had, has] = [before.length, after.length];
  let changed = 0;
  for (let at = 0; at < Math.min(had, has); at++) {
    const made = change.length;
    if (before[at] !== after[at]) compare(before[at], after[at], `${path}/${start + at}`, change);
    if (change.length > made) changed++;
  }
  for (let at = had - 1; at >= has; at--) change.push({ op: 'remove', path: `${path}/${start + at}` });
  for (let at = had; at < has; at++)
    change.push({ op: 'add', path: `${path}/${start + at}`, value: after[at] ?? null });
  return changed + Math.abs(had - has);
}

/** Leaves alone the items that have only moved along, as when a list of the latest ten gains one and loses one. */
function compareAligned(before: unknown[], after: unknown[], path: string): Operation[] | null {
  const matches = alignmentOf(before, after);
  if (matches.every(([was, is]) => was === is)) return null;
  const change: Operation[] = [];
  let [had, has] = [0, 0];
  for (const [was, is] of [...matches, [before.length, after.length] satisfies Match]) {
    compareInPlace(before.slice(had, was), after.slice(has, is), has, path, change);
    [had, has] = [was + 1, is + 1];
  }
  return change;
}

function compareLists(before: unknown[], after: unknown[], path: string, change: Operation[]): void {
  // The end that they share is set aside, so that taking out one item does not rewrite all those behind it.
  let [had, has] = [before.length, after.length];
  while (had > 0 && has > 0 && before[had - 1] === after[has - 1]) [had, has] = [had - 1, has - 1];
  const [old, now] = had === before.length ? [before, after] : [before.slice(0, had), after.slice(0, has)];
  const inPlace: Operation[] = [];
  const size = compareInPlace(old, now, 0, path, inPlace) > 1 ? JSON.stringify(inPlace).length : 0;
  const aligned = size > WORTH_ALIGNING && compareAligned(old, now, path);
  for (const operation of aligned && JSON.stringify(aligned).length < size ? aligned : inPlace) change.push(operation);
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
