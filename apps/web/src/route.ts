// Where the site lives, where in it we are, and what Back does.
import { signal } from '@preact/signals';

/** The site's address, with any path prefix and a closing slash. */
export const BASE = document.baseURI;

// The server writes a relative <base>, which would otherwise move with every change of page.
document.querySelector('base')?.setAttribute('href', BASE);

const routeOf = ({ href, pathname, search, hash }: URL | Location) => ({
  href,
  path: pathname.slice(new URL(BASE).pathname.length).split('/').filter(Boolean),
  query: new URLSearchParams(search),
  hash: hash.slice(1),
});

export const route = signal(routeOf(location));

/** How to close each open dialog, the topmost last. Each has an entry in the history, above its page's. */
const dialogs: (() => void)[] = [];
/** Changes of address that wait for the dialogs' entries to be taken off. */
const unwritten: { url: URL; replace: boolean }[] = [];
/** `history.go` has been called, and its `popstate` has not come yet. */
let rewinding = false;

/** Kept in each entry of the history, which outlasts a refresh even where all storage is blocked. */
export let carried: unknown = history.state?.carried;

export function carry(value: unknown): void {
  carried = value;
  history.replaceState({ ...history.state, carried }, '');
}

const dialogEntries = (): number => history.state?.dialogs ?? 0;

function syncHistory(): void {
  if (rewinding) return;
  const surplus = dialogEntries() - (unwritten.length > 0 ? 0 : dialogs.length);
  if (surplus > 0) {
    rewinding = true;
    history.go(-surplus);
  } else if (unwritten.length > 0) {
    for (const { url, replace } of unwritten.splice(0)) {
      history[replace ? 'replaceState' : 'pushState']({ carried }, '', url);
      if (!replace) scrollTo(0, 0);
    }
    // By then the dialogs of a page that has been left are gone.
    setTimeout(syncHistory);
  } else {
    for (let count = dialogEntries() + 1; count <= dialogs.length; count++)
      history.pushState({ carried, dialogs: count }, '');
  }
}

export function goTo(address: string, { replace = false } = {}): void {
  const url = new URL(address, BASE);
  unwritten.push({ url, replace });
  syncHistory();
  route.value = routeOf(url);
}

/** Back calls `close`, and stays on the page, until the function returned is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  // Deferred, so that a dialog which replaces another takes over its entry.
  queueMicrotask(syncHistory);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    queueMicrotask(syncHistory);
  };
}

addEventListener('popstate', () => {
  // This entry may be older than what is carried.
  if (carried !== undefined) carry(carried);
  if (rewinding) {
    rewinding = false;
    syncHistory();
    return;
  }
  for (const close of dialogs.slice(dialogEntries()).reverse()) close();
  if (location.href !== route.peek().href) route.value = routeOf(location);
  // Forward can land on the entry of a dialog that has closed.
  setTimeout(syncHistory);
});

// So can a refresh.
syncHistory();

addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.download || !link.href.startsWith(BASE))
    return;
  event.preventDefault();
  goTo(link.href);
});
