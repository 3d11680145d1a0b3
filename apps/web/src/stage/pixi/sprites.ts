// Every frame is drawn afresh from the scene and the time, onto a pool of sprites. With no state of their own,
// animations can be skipped, resized or carried over to a new renderer at any moment.
import { Container, type Matrix, Rectangle, Sprite, Texture } from 'pixi.js';
import { clamp, progress, type TimeSpan } from '../animation.ts';
import type { Box, Point } from '../layout/box.ts';
import type { Picture } from './picture.ts';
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
  /** Draws a picture `width` pixels wide, over everything so far. Says whether it was ready to be drawn. */
  draw(picture: Picture, at: Point, width: number, options?: SpriteOptions): boolean;
  /** Draws one cell of a picture that is painted `width` pixels wide. `matrix` takes the cell's own units to the stage. */
  drawCell(picture: Picture, width: number, cell: Box, matrix: Matrix, alpha: number): void;
  /** Starts painting a texture before it is first drawn. Says whether it is ready. */
  preload(picture: Picture, width: number): boolean;
  /** How far through a span this frame is. Asks for another frame until it is over, as it always is with reduced motion. */
  progressOf(span: TimeSpan): number;
  /** The same for idle animation, which can do with fewer frames. */
  idleProgressOf(span: TimeSpan): number;
}

/** What is still moving after a frame. */
export type Activity = 'none' | 'idle' | 'action';

export interface SpritePool {
  root: Container;
  compose(now: number, resolution: number, reducedMotion: boolean, draw: (batch: SpriteBatch) => void): Activity;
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

export function createSpritePool(textures: Textures): SpritePool {
  const root = new Container();
  const sprites: Sprite[] = [];
  let [clock, lastFrame] = [0, 0];

  function spriteAt(index: number): Sprite {
    sprites[index] ??= root.addChild(new Sprite());
    return sprites[index];
  }

  return {
    root,
    compose(now, resolution, reducedMotion, draw) {
      let used = 0;
      let [moving, idling] = [false, false];
      if (!reducedMotion) clock += clamp(now - lastFrame, 0, LONGEST_FRAME_MS);
      lastFrame = now;
      draw({
        now,
        clock,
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
          const sprite = spriteAt(used++);
          const height = (width * picture.height) / picture.width;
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
      });
      for (const sprite of sprites.slice(used)) {
        sprite.visible = false;
        sprite.texture = Texture.EMPTY;
      }
      return moving ? 'action' : idling ? 'idle' : 'none';
    },
  };
}
