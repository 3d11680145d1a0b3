// The map's camera as state: steered by hand, gliding at a button, or closing in on the cards that can be picked.
import { Easing } from '@tweenjs/tween.js';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Scene } from '../games/trainer/stage/scene.ts';
import { mix, progress, spanFromNow } from './animation.ts';
import { between, THUMB } from './layout/box.ts';
import { type Camera, closingIn, FITTED, type Frame, showing, withinThumb } from './layout/camera.ts';

export type Steer = (change: (camera: Camera) => Camera) => void;

export interface Rig {
  camera: Camera;
  steer: Steer;
  glide: Steer;
}

const GLIDE_MS = 240;

export function useRig(calm: boolean): Rig {
  const [camera, setCamera] = useState(FITTED);
  const course = useRef({ at: FITTED, to: FITTED, frame: 0 }).current;
  useEffect(() => () => cancelAnimationFrame(course.frame), [course]);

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
          if (share < 1) course.frame = requestAnimationFrame(step);
        };
        course.to = to;
        cancelAnimationFrame(course.frame);
        step();
      };
    return { steer: over(0), glide: over(calm ? 0 : GLIDE_MS) };
  }, [course, calm]);

  return { camera, ...moves };
}

/** With nothing to pick, the whole map is given up only where its cards would be this much too small. */
const CRAMPED_ZOOM = 1.3;

/**
 * Brings the cards that can be picked to hand, or on a small screen the player's own surroundings. It lets go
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

export function useFraming(scene: Scene | null, rig: Rig): void {
  const own = scene?.game.trainers[scene.me ?? '']?.place;
  useClosingIn(scene?.frame, scene?.targets ?? [], own === undefined ? [] : [own], rig, THUMB, scene?.marked);

  useEffect(() => {
    if (!scene || scene.marked === null) return;
    const { frame, marked } = scene;
    rig.glide((camera) => showing(camera, frame, marked));
  }, [scene?.marked]);
}
