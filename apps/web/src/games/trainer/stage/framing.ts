// Where the camera goes of its own accord.

import { useEffect } from 'preact/hooks';
import { showing } from '../../../stage/layout/camera.ts';
import { type CameraControl, useAutoZoom } from '../../../stage/use-camera.ts';
import { placeOf } from './residents.ts';
import type { TrainerScene } from './scene.ts';

/** Keeps in view the cards that can be picked, the one that is marked, or else the viewer's own. */
export function useFraming(scene: TrainerScene | null, control: CameraControl): void {
  const own = scene ? placeOf(scene.game, scene.me) : undefined;
  useAutoZoom(scene?.viewport, control, {
    targets: scene?.targets,
    marked: scene?.marked,
    around: own === undefined ? [] : [own],
  });

  useEffect(() => {
    if (!scene || scene.marked === null) return;
    const { viewport, marked } = scene;
    control.glide((camera) => showing(camera, viewport, marked));
  }, [scene?.marked]);
}
