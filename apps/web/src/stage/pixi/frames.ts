// The loop that draws the stage. It draws a frame only when the scene has changed or something in it is moving.
import { setUpEasels } from '../../art/easel.ts';
import type { Size } from '../layout/box.ts';
import type { Supplies } from './picture.ts';
import type { Renderer } from './renderer.ts';
import { type Activity, createSpritePool, type SpriteBatch } from './sprites.ts';
import { createTextures } from './textures.ts';

export interface Sized {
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

/** A scene, and what the page knows of how it is to be shown. */
export interface Showing<Scene> {
  scene: Scene | null;
  density: number;
  instant: boolean;
}

export interface FrameReport {
  /** How many have been drawn. */
  frames: number;
  /** From when this one was asked for, which while anything moves is the end of the last. */
  frameMs: number;
  activity: Activity;
  textures: number;
}

export interface FrameLoop<Scene> {
  show(next: Showing<Scene>): void;
  /** The viewer has pressed something, which wakes the creatures. */
  stir(): void;
  redraw(): void;
}

interface Surroundings {
  supplies: Supplies;
  /** The time on the clock that a scene's animations go by. */
  now(): number;
  onFrame(report: FrameReport): void;
}

/** Without WebGL, idle animation waits this long between frames, or twice as long as a frame took if that is more. */
const IDLE_PAUSE_MS = 30;
const HEADROOM = 1.1;
const MOST_PIXELS = 3840 * 2160;
/** Enough for a phone: one for the map, one for the pictures that take turns, and the rest for props, which do not. */
const EASELS = [2048, 1024, ...Array<number>(8).fill(256)];

/**
 * The board's height changes as battles come and go, and resizing a canvas can make this thread wait for the page's.
 * So the canvas is taller than the board, which cuts it off.
 */
function fit(renderer: Renderer, { width, height }: Size, density: number): void {
  const resolution = Math.min(density, 3, Math.max(1, Math.sqrt(MOST_PIXELS / (width * height))));
  const holds = Math.abs(renderer.width - width) <= 1 && renderer.height >= height;
  if (!holds || renderer.resolution !== resolution) renderer.resize(width, height * HEADROOM, resolution);
}

export function startFrames<Scene extends Sized>(
  renderer: Renderer,
  painter: Painter<Scene>,
  { supplies, now, onFrame }: Surroundings,
): FrameLoop<Scene> {
  const inSoftware = renderer.name === 'canvas';
  let showing: Showing<Scene> = { scene: null, density: 1, instant: false };
  const textures = createTextures(supplies, () => showing.density, request);
  const pool = createSpritePool(textures, inSoftware);
  let askedAt: number | null = null;
  let frames = 0;
  let lastActivity = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function request(): void {
    if (askedAt !== null) return;
    askedAt = performance.now();
    requestAnimationFrame(() => render().catch(reportError));
  }

  function compose(): Activity {
    const { scene, density, instant } = showing;
    if (scene) fit(renderer, scene.size, density);
    const settings = { now: now(), resolution: renderer.resolution, reducedMotion: !!scene?.reducedMotion, instant };
    return pool.compose(settings, (batch) => {
      if (scene) painter.paint(batch, scene, lastActivity);
    });
  }

  /** A frame waits for the props that it is the first to use, or a die would blink as it showed a new face. */
  async function composeWhole(): Promise<Activity> {
    const activity = compose();
    const props = textures.takeImminent();
    return props.length > 0 ? Promise.all(props).then(compose) : activity;
  }

  async function render(): Promise<void> {
    const began = performance.now();
    const waited = began - (askedAt ?? began);
    askedAt = null;
    clearTimeout(pause);
    const activity = await composeWhole();
    renderer.render(pool.root);
    textures.endFrame();
    const took = performance.now() - began;
    if (activity === 'idle' && inSoftware) pause = setTimeout(request, Math.max(IDLE_PAUSE_MS, took * 2));
    else if (activity !== 'none') request();
    frames += 1;
    onFrame({ frames, frameMs: waited + took, activity, textures: textures.count() });
  }

  // Pixi's first frame sets much up, and is better drawn before anything moves.
  renderer.render(pool.root);
  if (inSoftware) setUpEasels(EASELS);
  return {
    show(next) {
      const [before, after] = [showing.scene, next.scene];
      if (!before || !after || painter.beatOf(before) !== painter.beatOf(after)) lastActivity = now();
      showing = next;
      request();
    },
    stir() {
      lastActivity = now();
      if (showing.scene && !showing.scene.reducedMotion) request();
    },
    redraw: request,
  };
}
