// Where the camera goes of its own accord.
import { useEffect } from 'preact/hooks';
import { THUMB } from '../../../stage/layout/box.ts';
import { showing } from '../../../stage/layout/camera.ts';
import { type Rig, useClosingIn } from '../../../stage/use-camera.ts';
import { placeOf, type Scene } from './scene.ts';

/** Keeps in view the cards that can be picked, the one that is marked, or else the viewer's own. */
export function useFraming(scene: Scene | null, rig: Rig): void {
  const own = scene ? placeOf(scene.game, scene.me) : undefined;
  useClosingIn(scene?.frame, scene?.targets ?? [], own === undefined ? [] : [own], rig, THUMB, scene?.marked);

  useEffect(() => {
    if (!scene || scene.marked === null) return;
    const { frame, marked } = scene;
    rig.glide((camera) => showing(camera, frame, marked));
  }, [scene?.marked]);
}
