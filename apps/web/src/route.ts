// Where the site lives, and where in it we are.
import { signal } from '@preact/signals';

/** The site's address, with any path prefix and a closing slash. */
export const BASE = document.baseURI;

// The server writes a relative <base>, which would otherwise move with every change of page.
document.querySelector('base')?.setAttribute('href', BASE);

const here = () => ({
  path: location.pathname.slice(new URL(BASE).pathname.length).split('/').filter(Boolean),
  query: new URLSearchParams(location.search),
  hash: location.hash.slice(1),
});

export const route = signal(here());

export function goTo(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', new URL(address, BASE));
  route.value = here();
  if (!replace) scrollTo(0, 0);
}

addEventListener('popstate', () => {
  route.value = here();
});

addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.download || !link.href.startsWith(BASE))
    return;
  event.preventDefault();
  goTo(link.href);
});
