// The stage: a canvas that draws the map, dice and battles, under the DOM that holds their words and controls.
import { Fragment } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useMusic } from '../../../stage/music/use-music.ts';
import type { StagePlayers } from '../../../stage/players.ts';
import { useStage } from '../../../stage/use-stage.ts';
import { Zoom } from '../../../stage/Zoom.tsx';
import { Captions } from './Captions.tsx';
import { useSounds } from './cues.ts';
import type { ChosenView } from './focus.ts';
import { useFraming } from './framing.ts';
import { Herald } from './Herald.tsx';
import { MapGrid } from './MapGrid.tsx';
import { Plates } from './Plates.tsx';
import type { TrainerPlayback } from './playback.ts';
import { Signs } from './Signs.tsx';
import { sceneOf, type TrainerScene } from './scene.ts';
import { Views } from './Views.tsx';
import '../../../stage/stage.css';
import './styles/battle.css';
import './styles/map.css';

export interface BoardProps {
  playback: TrainerPlayback;
  players: StagePlayers;
  /** The cards that glow and can be picked. */
  targets: readonly number[];
  /** The card that is selected or suggested. */
  marked: number | null;
  onPick(place: number): void;
}

const startWorker = () => new Worker(new URL('./pixi/stage-worker.ts', import.meta.url), { type: 'module' });

/** Fills its positioned parent. */
export function Board({ playback, players, targets, marked, onPick }: BoardProps) {
  const { root, size, reducedMotion, control, surface } = useStage<TrainerScene>(playback, startWorker);
  const { camera } = control;
  const game = playback.shown.value;
  const display = playback.display.value;
  const me = playback.me.value;
  const formerRules = playback.formerRules.value;
  const input = { display, players, me, targets, marked, formerRules, reducedMotion };
  const scene = game && size && sceneOf({ ...input, size, game }, camera);
  const picking = targets.length > 0;

  useSounds(display);
  useMusic(display.battle ? 'battle' : 'map');
  useLayoutEffect(() => {
    surface?.draw(scene);
  }, [
    surface,
    size,
    game,
    display,
    me,
    marked,
    formerRules,
    reducedMotion,
    camera,
    targets.join(),
    JSON.stringify(players),
  ]);
  useLayoutEffect(() => {
    playback.picking.value = picking;
    return () => {
      playback.picking.value = false;
    };
  }, [playback, picking]);
  useFraming(scene, control);

  function look(chosenView: ChosenView): void {
    playback.chosenView.value = chosenView;
  }

  const { battle } = display;
  return (
    <div {...root} class={`${root.class} trainer-stage`} data-view={battle ? 'battle' : 'map'}>
      {scene && (
        <div class="stage-overlay">
          <MapGrid scene={scene} moveCamera={control.moveCamera} onPick={onPick} onWanted={() => look('map')} />
          {scene.arena && battle ? (
            <Fragment key={battle.home.monster.id + battle.away.monster.id}>
              <Plates scene={scene} arena={scene.arena} battle={battle} />
              <Signs scene={scene} arena={scene.arena} battle={battle} />
            </Fragment>
          ) : (
            <Zoom scene={scene} glide={control.glide} />
          )}
          <Views scene={scene} onLook={look} />
          <Captions scene={scene} />
          <Herald scene={scene} />
        </div>
      )}
    </div>
  );
}
