// The stage's own buttons: zooming the map, and switching between it and the battles under way.
import { useMemo } from 'preact/hooks';
import { emblemSvg } from '../art/counter.ts';
import type { Glance } from '../games/trainer/stage/focus.ts';
import { nameOf, type Scene } from '../games/trainer/stage/scene.ts';
import { STAGE_WORDS } from '../games/trainer/words/stage.ts';
import { boxStyle } from './layout/box.ts';
import { FITTED, zoomed } from './layout/camera.ts';
import type { Steer } from './rig.ts';

const ZOOM_STEP = 1.5;

/** A drawing that only decorates. `draw` is called again only when `of` changes. */
export function Portrait<Subject>({ of, draw }: { of: Subject; draw(subject: Subject): string }) {
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(draw(of))}`, [of, draw]);
  return <img class="stage-portrait" src={source} alt="" draggable={false} />;
}

function IconButton({ label, d, spent, onPress }: { label: string; d: string; spent: boolean; onPress(): void }) {
  return (
    <button type="button" class="stage-button" aria-label={label} title={label} aria-disabled={spent} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={d} />
      </svg>
    </button>
  );
}

export function Zoom({ scene, glide }: { scene: Pick<Scene, 'frame' | 'view'>; glide: Steer }) {
  const { frame, view } = scene;
  const zoom = view.scale / frame.fit;
  const by = (factor: number) => () => glide((camera) => zoomed(camera, frame, factor));
  return (
    <div class="stage-zoom" data-rail={frame.rail}>
      <IconButton
        label={STAGE_WORDS.zoomIn}
        d="M5 12h14M12 5v14"
        spent={zoom > frame.mostZoom - 0.001}
        onPress={by(ZOOM_STEP)}
      />
      <IconButton label={STAGE_WORDS.zoomOut} d="M5 12h14" spent={zoom === 1} onPress={by(1 / ZOOM_STEP)} />
      <IconButton
        label={STAGE_WORDS.fit}
        d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
        spent={zoom === 1}
        onPress={() => glide(() => FITTED)}
      />
    </div>
  );
}

export function Views({ scene, onLook }: { scene: Scene; onLook(glance: Glance): void }) {
  const { game, show, arena, frame, players, targets, size } = scene;
  const battling = game.order.filter((seat) => game.battles[seat]);
  if (battling.length === 0 || targets.length > 0) return null;
  // In a battle the buttons keep below the name plates.
  const room = arena
    ? { ...arena.scenery, y: arena.scenery.y + arena.em * 4.6, height: arena.scenery.height - arena.em * 4.6 }
    : { x: 0, y: 0, width: frame.rail === 'top' ? size.width / 2 : size.width, height: size.height };
  return (
    <div class="stage-views-room" style={boxStyle(room)}>
      <nav class="stage-views" data-rail={arena ? 'side' : frame.rail} aria-label={STAGE_WORDS.views}>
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
            aria-pressed={show.battle?.seat === seat}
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
