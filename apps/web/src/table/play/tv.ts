// The clean view for a stream or a television. `?tv` on a table's address opens it too.
import { computed } from '@preact/signals';
import { goTo, route } from '../../route.ts';

export const onTv = computed(() => route.value.query.has('tv'));

export function enterTv(): void {
  goTo(`${location.pathname}?tv`, { replace: true });
  // Phones may refuse, or not have it. The view is just as clean in a window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function leaveTv(): void {
  goTo(location.pathname, { replace: true });
  if (document.fullscreenElement) document.exitFullscreen();
}
