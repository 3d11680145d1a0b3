// The map's camera as state: moved by gestures, gliding at a button, or zooming in on the cards that can be picked.
import { Easing } from '@tweenjs/tween.js';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { mix, progress, spanFromNow } from './animation.ts';
import { between } from './layout/box.ts';
import { type Camera, closingIn, FITTED, type Viewport, withinThumb } from './layout/camera.ts';

export type MoveCamera = (change: (camera: Camera) => Camera) => void;

export interface CameraControl {
  camera: Camera;
  /** Moves it at once. */
  moveCamera: MoveCamera;
  /** Moves it smoothly. */
  glide: MoveCamera;
}

const GLIDE_MS = 240;

export function useCamera(reducedMotion: boolean): CameraControl {
  const [camera, setCamera] = useState(FITTED);
  const course = useRef({ at: FITTED, to: FITTED, request: 0 }).current;
  useEffect(() => () => cancelAnimationFrame(course.request), [course]);

  const moves = useMemo(() => {
    const over =
      (ms: number): MoveCamera =>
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
    return { moveCamera: over(0), glide: over(reducedMotion ? 0 : GLIDE_MS) };
  }, [course, reducedMotion]);

  return { camera, ...moves };
}

/** With nothing to pick, the whole map is given up only where its cards would be this much too small. */
const CRAMPED_ZOOM = 1.3;

interface Framing {
  /** The cards that can be picked, each of which must be as wide as a thumb. */
  targets?: readonly number[];
  marked?: number | null;
  /** What to close in on when there are no targets, until a card is `cell` wide, and at least to the scale `least`. */
  around: readonly number[];
  cell?: number;
  least?: number;
}

/**
 * Zooms in on the cards that can be picked, or on a small screen on the player's own surroundings. It zooms out
 * afterwards. A map that the player has moved is left alone, unless what they can pick would be too small.
 */
export function useAutoZoom(viewport: Viewport | undefined, { glide }: CameraControl, framing: Framing): void {
  const { targets = [], marked = null, around, cell, least = 0 } = framing;
  const picking = targets.length > 0;
  const places = picking ? targets : around;
  useEffect(() => {
    if (!viewport || places.length === 0) return;
    const close = picking ? withinThumb(viewport, targets, marked) : closingIn(viewport, around, cell, least);
    const needed = picking ? close.zoom : least / viewport.fit;
    if (needed <= 1 && !picking && close.zoom < CRAMPED_ZOOM) return;
    glide((camera) => (camera.zoom === 1 || camera.zoom < needed ? close : camera));
    return () => glide((camera) => (camera === close ? FITTED : camera));
  }, [places.join(), picking, least, viewport?.fit]);
}
