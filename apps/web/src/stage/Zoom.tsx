// The buttons that zoom the map.
import { FITTED, type MapTransform, type Viewport, zoomed } from './layout/camera.ts';
import type { MoveCamera } from './use-camera.ts';

const ZOOM_STEP = 1.5;

function IconButton({ label, d, disabled, onPress }: { label: string; d: string; disabled: boolean; onPress(): void }) {
  return (
    <button
      type="button"
      class="stage-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={d} />
      </svg>
    </button>
  );
}

export function Zoom({ scene, glide }: { scene: { viewport: Viewport; transform: MapTransform }; glide: MoveCamera }) {
  const { viewport, transform } = scene;
  const zoom = transform.scale / viewport.fit;
  const by = (factor: number) => () => glide((camera) => zoomed(camera, viewport, factor));
  return (
    <div class="stage-zoom" data-rail={viewport.rail}>
      <IconButton
        label="Zoom in"
        d="M5 12h14M12 5v14"
        disabled={zoom > viewport.mostZoom - 0.001}
        onPress={by(ZOOM_STEP)}
      />
      <IconButton label="Zoom out" d="M5 12h14" disabled={zoom === 1} onPress={by(1 / ZOOM_STEP)} />
      <IconButton
        label="Fit the map"
        d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
        disabled={zoom === 1}
        onPress={() => glide(() => FITTED)}
      />
    </div>
  );
}
