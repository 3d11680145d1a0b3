// Typing that the page interrupts, by taking a field away while the keys are still coming.
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';

/** A longer gap between keys gives time to see that the field has gone. */
const PAUSE_MS = 2000;
const LEAVING_KEYS = ['Enter', 'Tab', 'Escape'];

let typedAt = Number.NEGATIVE_INFINITY;

addEventListener(
  'keydown',
  ({ target, key }) => {
    const inField = target instanceof Element && target.matches('textarea, input[type="text"]');
    if (LEAVING_KEYS.includes(key)) typedAt = Number.NEGATIVE_INFINITY;
    else if (inField || isTyping()) typedAt = performance.now();
  },
  { capture: true },
);

/** While this is so, focus must not be put on a button, which the next space would press. */
export const isTyping = (): boolean => performance.now() - typedAt < PAUSE_MS;

/** Brings a field into view, on a screen that may have it behind a tab. */
export const RevealField = createContext(() => {});

/** The key of the field that had focus and text when it was taken away. */
let interrupted: string | null = null;

/** A ref for what holds a field. If another screen replaces it while it is typed in, its like there takes the focus. */
export function useResumedTyping(key: string) {
  const holder = useRef<HTMLDivElement>(null);
  const reveal = useContext(RevealField);
  useLayoutEffect(() => {
    const field = holder.current?.querySelector<HTMLInputElement>('input, textarea');
    if (!field) return;
    // After its screen's own effects, which choose a tab and a button.
    queueMicrotask(() => {
      if (interrupted !== key) return;
      interrupted = null;
      if (field.value === '') return;
      if (field.offsetParent) return field.focus({ preventScroll: true });
      reveal();
      setTimeout(() => field.focus({ preventScroll: true }));
    });
    return () => {
      if (field === document.activeElement && field.value !== '') interrupted = key;
    };
  }, []);
  return holder;
}
