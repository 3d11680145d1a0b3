// Every frame is drawn afresh from the scene and the time, onto a pool of sprites. With no state of their own,
// animations can be skipped, resized or carried over to a new renderer at any moment.
import { Container, Sprite, Texture } from 'pixi.js';
import { progress, type TimeSpan } from '../animation.ts';
import type { Point } from '../layout/box.ts';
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
  /** Draws a picture `width` pixels wide, over everything so far. Says whether it was ready to be drawn. */
  draw(picture: Picture, at: Point, width: number, options?: SpriteOptions): boolean;
  /** Starts painting a texture before it is first drawn. */
  preload(picture: Picture, width: number): void;
  /** How far through a span this frame is. Asks for another frame until it is over, as it always is with reduced motion. */
  progressOf(span: TimeSpan): number;
}

export interface SpritePool {
  root: Container;
  /** Says whether anything is still moving. */
  compose(now: number, resolution: number, reducedMotion: boolean, draw: (batch: SpriteBatch) => void): boolean;
}

export function createSpritePool(textures: Textures): SpritePool {
  const root = new Container();
  const sprites: Sprite[] = [];

  function spriteAt(index: number): Sprite {
    sprites[index] ??= root.addChild(new Sprite());
    return sprites[index];
  }

  return {
    root,
    compose(now, resolution, reducedMotion, draw) {
      let used = 0;
      let moving = false;
      draw({
        now,
        preload: (picture, width) => void textures.get(picture, width * resolution),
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
          sprite.alpha = alpha;
          return true;
        },
        progressOf(span) {
          const share = reducedMotion ? 1 : progress(span, now);
          moving ||= share < 1;
          return share;
        },
      });
      for (const sprite of sprites.slice(used)) {
        sprite.visible = false;
        sprite.texture = Texture.EMPTY;
      }
      return moving;
    },
  };
}
