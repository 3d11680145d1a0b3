// Every frame is drawn afresh from the scene and the time, onto a pool of sprites. With no state of their own,
// animations can be skipped, resized or carried over to a new renderer at any moment.
import { Container, type Matrix, Rectangle, Sprite, Texture } from 'pixi.js';
import { clamp, progress, type TimeSpan } from '../animation.ts';
import type { Box, Point, Size } from '../layout/box.ts';
import type { Picture } from './picture.ts';
import { Flattener, type Still } from './still.ts';
import type { Textures } from './textures.ts';

export interface SpriteOptions {
  /** Scaling does not repaint the texture, so it is the way to animate size. `scaleX` and `scaleY` multiply it. */
  scale?: number;
  scaleX?: number;
  scaleY?: number;
  turn?: number;
  alpha?: number;
  /** How far down the picture the point that is placed lies. The middle, unless told. */
  anchorY?: number;
}

/** What one frame is drawn with. */
export interface SpriteBatch {
  now: number;
  /** A time that stands still while the stage is at rest, so that whatever drifts goes on from where it stopped. */
  clock: number;
  /** Whether the viewer has turned the animation of moves off. */
  instant: boolean;
  /** Draws a picture `width` pixels wide, over everything so far. Says whether it was ready to be drawn. */
  draw(picture: Picture, at: Point, width: number, options?: SpriteOptions): boolean;
  /** Draws one cell of a picture that is painted `width` pixels wide. `matrix` takes the cell's own units to the stage. */
  drawCell(picture: Picture, width: number, cell: Box, matrix: Matrix, alpha: number): void;
  /** Draws what seldom changes, on a stage of `size`. A frame has one such layer at most. */
  drawStill(still: Still, size: Size): void;
  /** Gets such a layer ready, a little in each frame, before it is first drawn. */
  prepareStill(still: Still): void;
  /** Starts painting a texture before it is first drawn. Says whether it is ready. */
  preload(picture: Picture, width: number): boolean;
  /** How far through a span this frame is. Asks for another frame until it is over, as it always is with reduced motion. */
  progressOf(span: TimeSpan): number;
  /** The same for idle animation, which can do with fewer frames. */
  idleProgressOf(span: TimeSpan): number;
}

export type StillBatch = Pick<SpriteBatch, 'draw'>;

/** What is still moving after a frame. */
export type Activity = 'none' | 'idle' | 'action';

export interface FrameSettings {
  now: number;
  resolution: number;
  reducedMotion: boolean;
  instant: boolean;
}

export interface SpritePool {
  root: Container;
  compose(settings: FrameSettings, draw: (batch: SpriteBatch) => void): Activity;
}

/** A longer gap between two frames is a rest. */
const LONGEST_FRAME_MS = 100;

/** They are forgotten with the texture that they are cut from. */
const cuts = new WeakMap<Texture, Map<string, Texture>>();

function cutOf(texture: Texture, { x, y, width, height }: Box, picture: Picture): Texture {
  const known = cuts.get(texture) ?? new Map<string, Texture>();
  const [across, down] = [texture.width / picture.width, texture.height / picture.height];
  const cut =
    known.get(`${x} ${y}`) ??
    new Texture({ source: texture.source, frame: new Rectangle(x * across, y * down, width * across, height * down) });
  cuts.set(texture, known.set(`${x} ${y}`, cut));
  return cut;
}

/** A graphics card has no need of a pool that `flattens` its still layer. */
export function createSpritePool(textures: Textures, flattens: boolean): SpritePool {
  const root = new Container();
  const sprites: Sprite[] = [];
  const flattener = new Flattener(textures);
  let [clock, lastFrame] = [0, 0];

  function spriteAt(index: number): Sprite {
    sprites[index] ??= root.addChild(new Sprite());
    return sprites[index];
  }

  return {
    root,
    compose({ now, resolution, reducedMotion, instant }, draw) {
      let used = 0;
      let [moving, idling] = [false, false];
      if (!reducedMotion) clock += clamp(now - lastFrame, 0, LONGEST_FRAME_MS);
      lastFrame = now;
      /** A texture that lies exactly on the screen's pixels is copied, which is many times quicker than resampling it. */
      function copy(texture: Texture, { x, y }: Point, stretch = 1): void {
        const sprite = spriteAt(used++);
        sprite.texture = texture;
        sprite.visible = true;
        sprite.anchor.set(0);
        sprite.position.set(Math.round(x * resolution) / resolution, Math.round(y * resolution) / resolution);
        sprite.scale.set(stretch / resolution);
        sprite.rotation = 0;
        sprite.skew.set(0);
        sprite.alpha = 1;
      }
      const batch: SpriteBatch = {
        now,
        clock,
        instant,
        drawStill(still, size) {
          const flat = flattens && flattener.flatten(still, resolution, 'now');
          if (flat) copy(flat.texture, flat.corner, flat.stretch);
          else still.draw(batch, still.transform, size);
          moving ||= flattener.busy;
        },
        prepareStill(still) {
          if (flattens) flattener.flatten(still, resolution, 'later');
        },
        preload: (picture, width) => textures.get(picture, width * resolution) !== null,
        drawCell(picture, width, cell, matrix, alpha) {
          const texture = textures.get(picture, width * resolution);
          if (!texture) return;
          const sprite = spriteAt(used++);
          sprite.texture = cutOf(texture, cell, picture);
          sprite.visible = true;
          sprite.anchor.set(0);
          sprite.setFromMatrix(matrix);
          sprite.scale.x *= picture.width / texture.width;
          sprite.scale.y *= picture.height / texture.height;
          sprite.alpha = alpha;
        },
        draw(picture, at, width, { scale = 1, scaleX = 1, scaleY = 1, turn = 0, alpha = 1, anchorY = 0.5 } = {}) {
          const texture = textures.get(picture, width * resolution);
          if (!texture || alpha <= 0 || scale <= 0) return texture !== null;
          const height = (width * picture.height) / picture.width;
          const misfit = Math.abs(texture.width - width * resolution) + Math.abs(texture.height - height * resolution);
          if (picture.group === 'scenery' && misfit < 3) {
            copy(texture, { x: at.x - width / 2, y: at.y - height / 2 });
            return true;
          }
          const sprite = spriteAt(used++);
          sprite.texture = texture;
          sprite.visible = true;
          sprite.anchor.set(0.5, anchorY);
          sprite.position.set(at.x, at.y);
          sprite.scale.set((width * scale * scaleX) / texture.width, (height * scale * scaleY) / texture.height);
          sprite.rotation = turn;
          sprite.skew.set(0);
          sprite.alpha = alpha;
          return true;
        },
        progressOf(span) {
          const share = reducedMotion ? 1 : progress(span, now);
          moving ||= share < 1;
          return share;
        },
        idleProgressOf(span) {
          const share = reducedMotion ? 1 : progress(span, now);
          idling ||= share < 1;
          return share;
        },
      };
      draw(batch);
      for (const sprite of sprites.slice(used)) {
        sprite.visible = false;
        sprite.texture = Texture.EMPTY;
      }
      return moving ? 'action' : idling ? 'idle' : 'none';
    },
  };
}
