import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTyping } from '../../ui/typing.ts';

export function focusFirst(group: HTMLElement | null): void {
  const first = group?.querySelector<HTMLElement>('button.offer.main') ?? group?.querySelector('button');
  first?.focus({ preventScroll: true });
}

/**
 * Each decision has new buttons, so focus is handed on to the first, unless the player is busy elsewhere or the
 * panel is `covered` by a dialog.
 */
export function useFirstButtonFocus(moment: string | number, covered = false) {
  const group = useRef<HTMLFieldSetElement>(null);
  const seen = useRef<typeof moment | null>(null);
  useLayoutEffect(() => {
    if (covered) return;
    const panel = group.current?.closest('section');
    const focused = document.activeElement;
    const fresh = seen.current !== moment;
    seen.current = moment;
    if (fresh) panel?.scrollTo(0, 0);
    if (isTyping()) return;
    if (focused === document.body || (fresh && (panel?.contains(focused) || focused?.closest('.stage-map')))) {
      focusFirst(group.current);
    }
  }, [moment, covered]);
  return group;
}
