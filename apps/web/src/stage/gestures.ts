// Dragging, pinching and the wheel, turned into moves of the camera.
import { useEffect, useRef } from 'preact/hooks';
import { between, type Point } from './layout/box.ts';
import { panned, type Viewport, zoomed } from './layout/camera.ts';
import type { MoveCamera } from './use-camera.ts';

interface GestureHandlers {
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

/** A press that strays further than this many pixels is a drag, and picks nothing. */
const SLOP = 8;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Listens on an element that covers the stage. Returns the way to stop. */
function listenForGestures(element: HTMLElement, handlers: GestureHandlers): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const pointers = new Map<number, Point>();
  let dragged = false;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    dragged = pointers.size > 1;
  }

  function move(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from || (!dragged && distance(from, to) < SLOP)) return;
    dragged = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) handlers.zoom(distance(to, other) / Math.max(1, distance(from, other)), between(from, other, 0.5));
    handlers.pan({ x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size });
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
  }

  function swallowClick(event: MouseEvent): void {
    // A click from a keyboard or a screen reader has no press before it.
    if (dragged && event.detail > 0) event.stopPropagation();
    dragged = false;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as a slow wheel with Control held.
    handlers.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
  }

  element.addEventListener('pointerdown', press, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
  element.addEventListener('click', swallowClick, { signal, capture: true });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  return () => listening.abort();
}

/** Gives the ref for the element that covers the stage. */
export function useGestures(viewport: Viewport, moveCamera: MoveCamera) {
  const cover = useRef<HTMLDivElement>(null);
  const latest = useRef(viewport);
  latest.current = viewport;
  useEffect(() => {
    if (!cover.current) return;
    return listenForGestures(cover.current, {
      pan: (by) => moveCamera((camera) => panned(camera, latest.current, by)),
      zoom: (factor, about) => moveCamera((camera) => zoomed(camera, latest.current, factor, about)),
    });
  }, [moveCamera]);
  return cover;
}
