// Typing that has not been sent yet. It outlives its component and a refresh, and goes with the tab unless it is lasting.
import { type Signal, signal } from '@preact/signals';
import { route } from '../route.ts';
import { isShapedLike } from './shape.ts';

const PREFIX = 'monster-trainer:draft:';

/** By storage key. Undefined means that there is no draft. */
const drafts = new Map<string, Signal<unknown>>();

/** Named, since even to look at blocked storage throws. */
type Shelf = 'sessionStorage' | 'localStorage';

// Storage may be blocked, full or damaged. A draft then lasts only as long as the page.
function read(shelf: Shelf, name: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(name) ?? '');
  } catch {
    return undefined;
  }
}

function write(shelf: Shelf, name: string, value: unknown): void {
  try {
    if (value === undefined) window[shelf].removeItem(name);
    else window[shelf].setItem(name, JSON.stringify(value));
  } catch {}
}

function draftAt(shelf: Shelf, name: string, accepts: (stored: unknown) => boolean): Signal<unknown> {
  const known = drafts.get(name);
  if (known) return known;
  const accepted = () => {
    const stored = read(shelf, name);
    return stored !== undefined && accepts(stored) ? stored : undefined;
  };
  const draft = signal(accepted());
  // Otherwise this tab's next keystroke would write over what another has typed.
  if (shelf === 'localStorage')
    addEventListener('storage', ({ key }) => {
      if (key === name) draft.value = accepted();
    });
  drafts.set(name, draft);
  return draft;
}

export type DraftState<T> = [value: T, set: (next: T | ((latest: T) => T)) => void, clear: () => void];

const draftsOn =
  (shelf: Shelf) =>
  <T>(key: string, initial: T, accepts = (stored: unknown) => isShapedLike(initial, stored)): DraftState<T> => {
    const name = `${PREFIX}${route.peek().path.slice(0, 2).join('/').toLowerCase()}:${key}`;
    const draft = draftAt(shelf, name, accepts) as Signal<T | undefined>;
    const orInitial = (value: T | undefined) => (value === undefined ? initial : value);
    const keep = (value: T | undefined) => {
      draft.value = value;
      write(shelf, name, value);
    };
    return [
      orInitial(draft.value),
      (next) => keep(next instanceof Function ? next(orInitial(draft.peek())) : next),
      () => keep(undefined),
    ];
  };

/**
 * Like `useState`, for plain JSON, kept under `key` for the table or page that is open. The value is `initial` until
 * it is set, and again once it is cleared. A stored draft that `accepts` refuses, as from an older page, is ignored.
 */
export const useDraft = draftsOn('sessionStorage');

/** The same, for long writing. It stays in this browser, and all its tabs share it. */
export const useLastingDraft = draftsOn('localStorage');
