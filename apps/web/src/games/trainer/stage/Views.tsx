// The buttons that switch between the map and the battles under way.
import { emblemSvg } from '../../../art/counter.ts';
import { boxStyle } from '../../../stage/layout/box.ts';
import { Portrait } from '../../../stage/Portrait.tsx';
import { STAGE_WORDS } from '../words/stage.ts';
import type { ChosenView } from './focus.ts';
import { nameOf, type TrainerScene } from './scene.ts';

export function Views({ scene, onLook }: { scene: TrainerScene; onLook(chosenView: ChosenView): void }) {
  const { game, display, arena, viewport, players, targets, size } = scene;
  const battling = game.order.filter((seat) => game.battles[seat]);
  if (battling.length === 0 || targets.length > 0) return null;
  // In a battle the buttons keep below the name plates.
  const room = arena
    ? { ...arena.scenery, y: arena.scenery.y + arena.em * 4.6, height: arena.scenery.height - arena.em * 4.6 }
    : { x: 0, y: 0, width: viewport.rail === 'top' ? size.width / 2 : size.width, height: size.height };
  return (
    <div class="stage-views-room" style={boxStyle(room)}>
      <nav class="stage-views" data-rail={arena ? 'side' : viewport.rail} aria-label={STAGE_WORDS.views}>
        <button type="button" class="stage-button" aria-pressed={!arena} onClick={() => onLook('map')}>
          {STAGE_WORDS.map}
        </button>
        {battling.map((seat) => (
          <button
            key={seat}
            type="button"
            class="stage-button stage-watch"
            aria-label={STAGE_WORDS.watch(nameOf(scene, seat))}
            title={STAGE_WORDS.watch(nameOf(scene, seat))}
            aria-pressed={display.battle?.seat === seat}
            onClick={() => onLook({ battle: seat })}
          >
            {players[seat] && <Portrait of={players[seat].counter} draw={emblemSvg} />}
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M6 18 18 6M18 18 6 6M5 14l5 5M19 14l-5 5" />
            </svg>
          </button>
        ))}
      </nav>
    </div>
  );
}
