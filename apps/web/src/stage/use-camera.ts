// The map's camera as state: moved by gestures, gliding at a button, or zooming in on the cards that can be picked.
import { Easing } from '@tweenjs/tween.js';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { mix, progress, spanFromNow } from './animation.ts';
import { between } from './layout/box.ts';
import { type Camera, closingIn, FITTED, type Frame, withinThumb } from './layout/camera.ts';

export type Steer = (change: (camera: Camera) => Camera) => void;

export interface Rig {
  camera: Camera;
  /** Moves it at once. */
  steer: Steer;
  /** Moves it smoothly. */
  glide: Steer;
}

const GLIDE_MS = 240;

export function useRig(calm: boolean): Rig {
  const [camera, setCamera] = useState(FITTED);
  const course = useRef({ at: FITTED, to: FITTED, request: 0 }).current;
  useEffect(() => () => cancelAnimationFrame(course.request), [course]);

  const moves = useMemo(() => {
    const over =
      (ms: number): Steer =>
      (change) => {
        const from = course.at;
        const to = change(course.to);
        if (to === course.to) return;
        const span = spanFromNow(ms);
        const step = () => {
          const share = Easing.Cubic.Out(progress(span, performance.now()));
          course.at = share === 1 ? to : { ...between(from, to, share), zoom: mix(from.zoom, to.zoom, share) };
          setCamera(course.at);
          if (share < 1) course.request = requestAnimationFrame(step);
        };
        course.to = to;
        cancelAnimationFrame(course.request);
        step();
      };
    return { steer: over(0), glide: over(calm ? 0 : GLIDE_MS) };
  }, [course, calm]);

  return { camera, ...moves };
}

/** With nothing to pick, the whole map is given up only where its cards would be this much too small. */
const CRAMPED_ZOOM = 1.3;

/**
 * Zooms in on the cards that can be picked, or on a small screen on the player's own surroundings. It zooms out
 * afterwards, unless the player has moved the map.
 */
export function useClosingIn(
  frame: Frame | undefined,
  targets: readonly number[],
  own: readonly number[],
  { glide }: Rig,
  cell?: number,
  marked: number | null = null,
): void {
  const places = targets.length > 0 ? targets : own;
  useEffect(() => {
    if (!frame || places.length === 0) return;
    const close = targets.length > 0 ? withinThumb(frame, targets, marked) : closingIn(frame, own, cell);
    if (targets.length === 0 && close.zoom < CRAMPED_ZOOM) return;
    glide((camera) => (camera.zoom === 1 ? close : camera));
    return () => glide((camera) => (camera === close ? FITTED : camera));
  }, [places.join(), frame?.fit]);
}
