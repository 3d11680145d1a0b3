// The stage: a canvas that draws the region, the trail and battles, under the DOM that holds their words and controls.

import { useLayoutEffect } from 'preact/hooks';
import { useMusic } from '../../../stage/music/use-music.ts';
import type { StagePlayers } from '../../../stage/players.ts';
import { useStage } from '../../../stage/use-stage.ts';
import { Zoom } from '../../../stage/Zoom.tsx';
import { AllyTags } from './AllyTags.tsx';
import { Captions } from './Captions.tsx';
import { useSounds } from './cues.ts';
import { useFraming } from './framing.ts';
import type { Picked } from './landmarks.ts';
import { Plates } from './Plates.tsx';
import type { CampaignPlayback } from './playback.ts';
import { RegionMap } from './RegionMap.tsx';
import { Reveal } from './Reveal.tsx';
import { type CampaignScene, type Highlight, sceneOf } from './scene.ts';
import type { WatchTarget } from './staging.ts';
import { Waymarks } from './Waymarks.tsx';
import '../../../stage/stage.css';
import './board.css';

export type { Highlight, Picked };

interface Props {
  playback: CampaignPlayback;
  players: StagePlayers;
  watching: WatchTarget;
  highlight: Highlight;
  /** Called for any settlement, ruin or route, whether or not it glows. */
  onPick(picked: Picked): void;
}

const startWorker = () => new Worker(new URL('./pixi/stage-worker.ts', import.meta.url), { type: 'module' });

/** Fills its positioned parent. */
export function CampaignBoard({ playback, players, watching, highlight, onPick }: Props) {
  const { root, size, reducedMotion, control, surface } = useStage<CampaignScene>(playback, startWorker);
  const { camera } = control;
  const view = playback.shown.value;
  const display = playback.display.value;
  const scene = view && size && sceneOf({ size, view, display, players, highlight, reducedMotion }, camera);

  useLayoutEffect(() => playback.watch(watching), [playback, watching]);
  useSounds(display, view);
  useMusic(display.battle ? 'battle' : display.trail ? 'trail' : 'map');
  useLayoutEffect(() => {
    surface?.draw(scene);
  }, [surface, size, view, display, reducedMotion, camera, JSON.stringify([highlight, players])]);
  useFraming(scene, control);

  return (
    <div {...root} data-view={scene?.name}>
      {scene && (
        <div class="stage-overlay">
          {scene.name === 'map' && <RegionMap scene={scene} moveCamera={control.moveCamera} onPick={onPick} />}
          {scene.name === 'map' && <Zoom scene={scene} glide={control.glide} />}
          {scene.name === 'trail' && display.trail && <Waymarks scene={scene} trail={display.trail} />}
          {scene.name === 'battle' && display.battle && <Plates scene={scene} battle={display.battle} />}
          {scene.name === 'battle' && display.battle?.allies && <AllyTags scene={scene} battle={display.battle} />}
          {display.battle && display.reveal && (
            <Reveal key={display.reveal.start} scene={scene} battle={display.battle} reveal={display.reveal} />
          )}
          <Captions scene={scene} />
        </div>
      )}
    </div>
  );
}
