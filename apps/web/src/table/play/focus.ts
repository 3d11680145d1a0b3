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
  const wasCovered = useRef(false);
  useLayoutEffect(() => {
    // A dialog that closes gives focus back to whatever opened it, even if it has just led to a new decision.
    const uncovered = wasCovered.current;
    wasCovered.current = covered;
    if (covered) return;
    const panel = group.current?.closest('section');
    const focused = document.activeElement;
    const fresh = seen.current !== moment;
    seen.current = moment;
    if (fresh) panel?.scrollTo(0, 0);
    if (isTyping()) return;
    const nearby = uncovered || panel?.contains(focused) || focused?.closest('.stage-map');
    if (focused === document.body || (fresh && nearby)) focusFirst(group.current);
  }, [moment, covered]);
  return group;
}
