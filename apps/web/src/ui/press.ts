// Telling a press that is meant for a button from one aimed at whatever was there a moment before, and showing it.
import { batch, signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A second click this soon after the first is the other half of a double click. */
const DOUBLE_CLICK_MS = 350;
/** About how long it takes to see that a button has changed, and to stop a finger on its way. */
export const SETTLE_MS = 500;
/** For a button that arrives where the player has been tapping: longer than the gap between two such taps. */
const SETTLE_UNDER_FINGER_MS = 1200;
/** A tap older than this says nothing about where the finger is. */
const TAPPING_MS = 3000;

let lastClick: { at: number; on: EventTarget | null } = { at: Number.NEGATIVE_INFINITY, on: null };
let lastTap: { at: number; x: number; y: number; on: EventTarget[] } = { ...lastClick, x: 0, y: 0, on: [] };

addEventListener(
  'pointerdown',
  (event) => {
    lastTap = { at: performance.now(), x: event.clientX, y: event.clientY, on: event.composedPath() };
  },
  { capture: true },
);

/**
 * By the second click of a double click, the answer to the first may have put another button under the pointer.
 * A `repeatable` button counts every click for as long as it is the same button.
 */
export function isSecondClick({ detail, timeStamp, currentTarget }: MouseEvent, repeatable = false): boolean {
  const repeated = repeatable && currentTarget === lastClick.on;
  if (detail > 1 && timeStamp - lastClick.at < DOUBLE_CLICK_MS && !repeated) return true;
  lastClick = { at: timeStamp, on: currentTarget };
  return false;
}

/** Whether the player has just been tapping where `element` now is. */
function isUnderFinger(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { at, x, y } = lastTap;
  return performance.now() - at < TAPPING_MS && x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Call it when what is in `element` has been replaced. If the player has just been tapping there, on something that
 * matches `busyWith`, the pointer passes over it for a moment.
 */
export function shield(element: HTMLElement | null, busyWith: string, ms = SETTLE_UNDER_FINGER_MS): void {
  if (!element || !isUnderFinger(element)) return;
  if (!lastTap.on.some((target) => target instanceof Element && target.matches(busyWith))) return;
  element.classList.add('shielded');
  setTimeout(() => element.classList.remove('shielded'), ms);
}

/** A press has been shown, and is about to be acted on. */
export const acknowledging = signal(false);

/** If `outcome` is a promise, the element looks pressed until it settles. */
async function showPending(element: EventTarget | null, outcome: unknown): Promise<void> {
  if (!(element instanceof Element && outcome instanceof Promise)) return;
  element.toggleAttribute('data-pending', true);
  await outcome.finally(() => element.removeAttribute('data-pending'));
}

/**
 * For a press that redraws much of the screen, which a slow phone takes a while over. It is shown first, and acted on
 * once that frame has been painted. A key acts at once, since the next may be right behind it.
 */
export function acknowledge({ currentTarget, detail }: MouseEvent, act: () => unknown): void {
  if (acknowledging.peek()) return;
  if (detail === 0) return void showPending(currentTarget, act());
  acknowledging.value = true;
  const painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const acted = painted.then(() =>
    batch(() => {
      acknowledging.value = false;
      return act();
    }),
  );
  void showPending(currentTarget, acted);
}

/** Its place in the layout, which scrolling and animation do not change. */
function placeOf(element: HTMLElement): string {
  let [x, y] = [0, 0];
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return `${x} ${y}`;
}

export interface PressGuard {
  /**
   * What it does cannot be taken back. After it appears, moves or changes its `subject`, it ignores the pointer
   * until it has been left alone for a moment. The keyboard never waits, since it does not aim at a place.
   */
  irreversible?: boolean;
  subject?: string | number;
  /**
   * It may have come in the place of a button that was being tapped again and again. If it is under the finger, it
   * waits as an `irreversible` one does. Anywhere else it can be pressed at once.
   */
  displacing?: boolean;
  /** Quick taps are each meant, as on a stepper. */
  repeatable?: boolean;
}

/** The `ref` and `onClick` of a button, and whether it is ignoring the pointer, for its `aria-disabled`. */
export function usePress<Target extends HTMLElement = HTMLButtonElement>(
  onPress: ((event: MouseEvent) => unknown) | undefined,
  { irreversible = false, displacing = false, subject, repeatable }: PressGuard = {},
) {
  const ref = useRef<Target>(null);
  const [unsettled, setUnsettled] = useState(irreversible);
  const guarded = irreversible || displacing;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const seen = useRef('');
  const unsettle = (element: Target) => {
    setUnsettled(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setUnsettled(false), isUnderFinger(element) ? SETTLE_UNDER_FINGER_MS : SETTLE_MS);
  };
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const look = () => {
      const before = seen.current;
      seen.current = guarded ? `${subject} ${placeOf(element)}` : '';
      if (seen.current !== before && (irreversible || (displacing && isUnderFinger(element)))) unsettle(element);
    };
    // After the effects of its parents, one of which may be opening its dialog.
    queueMicrotask(look);
  });
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  const settling = guarded && unsettled;
  const onClick = (event: MouseEvent) => {
    const early = settling && event.detail > 0;
    if (early && ref.current) unsettle(ref.current);
    if (early || isSecondClick(event, repeatable)) event.preventDefault();
    else void showPending(event.currentTarget, onPress?.(event));
  };
  return { ref, onClick, settling };
}
