// The canvas under a game's board. It draws a frame only when the scene has changed or something in it is moving.
import type { Size } from '../layout/box.ts';
import { hasFastWebGl, openRenderer, type Renderer } from './renderer.ts';
import { createSpritePool, type SpriteBatch } from './sprites.ts';
import { createTextures } from './textures.ts';

interface Sized {
  size: Size;
  reducedMotion: boolean;
}

/** What one game knows of drawing its scenes. */
export interface Painter<Scene> {
  /** `lastActivity` is when something last happened. */
  paint(batch: SpriteBatch, scene: Scene, lastActivity: number): void;
  /** Whatever changes when something happens. */
  beatOf(scene: Scene): unknown;
}

export interface Surface<Scene> {
  draw(scene: Scene | null): void;
  close(): void;
}

/** After losing this many WebGL contexts, the stage does without. */
const MOST_LOSSES = 2;
/** Without WebGL, idle animation waits this long between frames, or twice as long as a frame took if that is more. */
const IDLE_PAUSE_MS = 30;
const MOST_PIXELS = 3840 * 2160;

const resolutionFor = ({ size }: Sized): number =>
  Math.min(devicePixelRatio, 3, Math.max(1, Math.sqrt(MOST_PIXELS / (size.width * size.height))));

/** Puts a canvas at the back of `root`, and keeps its `data-` attributes up to date for the browser tests and the benchmark. */
export async function openSurface<Scene extends Sized>(
  root: HTMLElement,
  painter: Painter<Scene>,
): Promise<Surface<Scene>> {
  const textures = createTextures(request);
  const pool = createSpritePool(textures);
  const closing = new AbortController();
  const { signal } = closing;
  let renderer: Renderer | null = null;
  let scene: Scene | null = null;
  let requested = 0;
  let frames = 0;
  let losses = 0;
  let lastActivity = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function request(): void {
    if (!signal.aborted) requested ||= requestAnimationFrame(render);
  }

  function render(): void {
    requested = 0;
    clearTimeout(pause);
    if (!renderer) return;
    const drawn = scene;
    const resolution = drawn ? resolutionFor(drawn) : 1;
    const { width, height } = drawn?.size ?? { width: 1, height: 1 };
    if (
      Math.abs(renderer.width - width) + Math.abs(renderer.height - height) > 1 ||
      renderer.resolution !== resolution
    ) {
      renderer.resize(width, height, resolution);
    }
    const began = performance.now();
    const activity = pool.compose(began, resolution, drawn?.reducedMotion ?? true, (batch) => {
      if (drawn) painter.paint(batch, drawn, lastActivity);
    });
    renderer.render(pool.root);
    textures.endFrame();
    frames += 1;
    Object.assign(root.dataset, { frames, activity, textures: textures.count() });
    if (activity === 'idle' && renderer.name === 'canvas')
      pause = setTimeout(request, Math.max(IDLE_PAUSE_MS, (performance.now() - began) * 2));
    else if (activity !== 'none') request();
  }

  function dropRenderer(): void {
    const dropped = renderer;
    renderer = null;
    dropped?.canvas.remove();
    pool.compose(0, 1, true, () => {});
    textures.clear();
    dropped?.destroy();
  }

  async function mount(): Promise<void> {
    const opened = await openRenderer(losses < MOST_LOSSES && hasFastWebGl());
    renderer = opened;
    if (signal.aborted) return dropRenderer();
    pool.flattens = opened.name === 'canvas';
    // Pixi's first frame sets much up, and is better drawn before anything moves.
    opened.render(pool.root);
    const { canvas } = opened;
    canvas.className = 'stage-canvas';
    canvas.setAttribute('aria-hidden', 'true');
    // A browser need never give a lost context back, so the stage starts again on a new canvas.
    canvas.addEventListener('webglcontextlost', () => {
      if (renderer !== opened) return;
      losses += 1;
      dropRenderer();
      mount().catch(reportError);
    });
    canvas.addEventListener('contextrestored', request);
    root.prepend(canvas);
    root.dataset.renderer = opened.name;
    request();
  }

  function noteActivity(): void {
    lastActivity = performance.now();
    if (scene && !scene.reducedMotion) request();
  }

  await mount();
  for (const input of ['pointerdown', 'keydown']) addEventListener(input, noteActivity, { signal });
  return {
    draw(next) {
      const unchanged = next && scene && painter.beatOf(next) === painter.beatOf(scene);
      if (!unchanged) lastActivity = performance.now();
      scene = next;
      request();
    },
    close() {
      closing.abort();
      cancelAnimationFrame(requested);
      dropRenderer();
      pool.root.destroy({ children: true });
    },
  };
}
