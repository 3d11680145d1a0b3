// Typing that has not been sent yet. It outlives its component and a refresh, and goes with the tab.
import { type Signal, signal } from '@preact/signals';
import { route } from '../route.ts';
import { isShapedLike } from './shape.ts';

const PREFIX = 'monster-trainer:draft:';

/** By storage key. Undefined means that there is no draft. */
const drafts = new Map<string, Signal<unknown>>();

// Storage may be blocked, full or damaged. A draft then lasts only as long as the page.
function read(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? '');
  } catch {
    return undefined;
  }
}

function write(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(value));
  } catch {}
}

function draftAt(name: string, accepts: (stored: unknown) => boolean): Signal<unknown> {
  const known = drafts.get(name);
  if (known) return known;
  const stored = read(name);
  const draft = signal(stored !== undefined && accepts(stored) ? stored : undefined);
  drafts.set(name, draft);
  return draft;
}

export type DraftState<T> = [value: T, set: (next: T | ((latest: T) => T)) => void, clear: () => void];

/**
 * Like `useState`, for plain JSON, kept under `key` for the table or page that is open. The value is `initial` until
 * it is set, and again once it is cleared. A stored draft that `accepts` refuses, as from an older page, is ignored.
 */
export function useDraft<T>(
  key: string,
  initial: T,
  accepts = (stored: unknown) => isShapedLike(initial, stored),
): DraftState<T> {
  const name = `${PREFIX}${route.peek().path.slice(0, 2).join('/').toLowerCase()}:${key}`;
  const draft = draftAt(name, accepts) as Signal<T | undefined>;
  const orInitial = (value: T | undefined) => (value === undefined ? initial : value);
  const keep = (value: T | undefined) => {
    draft.value = value;
    write(name, value);
  };
  return [
    orInitial(draft.value),
    (next) => keep(next instanceof Function ? next(orInitial(draft.peek())) : next),
    () => keep(undefined),
  ];
}
