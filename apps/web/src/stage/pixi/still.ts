// What lies still on the map, flattened into one texture. Without a graphics card, turning and scaling every card
// afresh takes longer than a frame lasts, while one texture that fits the screen's pixels is only copied.
import type { Texture } from 'pixi.js';
import { type Easel, takeEasel } from '../../art/easel.ts';
import type { Point, Size } from '../layout/box.ts';
import type { MapTransform } from '../layout/camera.ts';
import type { Context2D, Picture } from './picture.ts';
import type { SpriteOptions, StillBatch } from './sprites.ts';
import { type Textures, textureOf } from './textures.ts';

export interface Still {
  /** It is drawn again when one of these is no longer the same. */
  inputs: unknown[];
  /** Its extent in the table's units, and where that lies on the stage. */
  size: Size;
  transform: MapTransform;
  /** Draws the part that shows in a window of `size`. */
  draw(batch: StillBatch, transform: MapTransform, size: Size): void;
}

export interface Flattened {
  texture: Texture;
  /** Where its corner is on the stage, and how many times larger than it was painted it must be shown. */
  corner: Point;
  stretch: number;
}

interface Stamp extends SpriteOptions {
  picture: Picture;
  image?: CanvasImageSource;
  at: Point;
  width: number;
}

/** Room for shadows and glows beyond the table's edge, in its units. */
const MARGIN = 40;
/** A table that is larger than this has been zoomed until few of its cards show, and those are drawn one by one. */
const MOST_PIXELS = 3e6;
/** The most of each frame that goes to flattening. The last texture is shown meanwhile. */
const SLICE_MS = 6;
const STAMPS_AT_ONCE = 4;

function stamp(context: Context2D, resolution: number, { picture, image, at, width, ...options }: Stamp): void {
  const { scale = 1, scaleX = 1, scaleY = 1, turn = 0, alpha = 1, anchorY = 0.5 } = options;
  if (!image || alpha <= 0) return;
  const [across, down] = [width * scale * scaleX, (width * scale * scaleY * picture.height) / picture.width];
  context.setTransform(resolution, 0, 0, resolution, at.x * resolution, at.y * resolution);
  context.rotate(turn);
  context.globalAlpha = alpha;
  context.drawImage(image, -across / 2, -down * anchorY, across, down);
}

export class Flattener {
  /** What the latest texture was begun from. `awaited` are those of its pictures that were still to be painted. */
  #begun = { inputs: [] as unknown[], scale: 0, resolution: 0, awaited: [] as Stamp[] };
  #work: { easel: Easel; stamps: Stamp[] } | null = null;
  #shown: { texture: Texture; scale: number; resolution: number } | null = null;
  /** The next texture, from when it is painted until a frame takes it up. */
  #next: { bitmap?: ImageBitmap; scale: number; resolution: number } | null = null;
  #lastScale = 0;
  /** Whether it needs another frame. */
  busy = false;

  constructor(private readonly textures: Textures) {}

  /** Null if there is no texture for it, and it must be drawn piece by piece. */
  flatten(still: Still, resolution: number, needed: 'now' | 'later'): Flattened | null {
    const { x, y, scale } = still.transform;
    const zooming = scale !== this.#lastScale;
    this.#lastScale = scale;
    if (still.size.width * still.size.height * (scale * resolution) ** 2 > MOST_PIXELS) {
      this.#forget();
      return null;
    }
    this.#takeUpNext();
    this.#beginIfDue(still, resolution, zooming);
    // With nothing to show meanwhile, one long frame is better than many that each draw every piece.
    this.#paintSlice(needed === 'now' && !this.#shown ? Number.POSITIVE_INFINITY : SLICE_MS);
    this.busy = zooming || this.#work !== null || this.#next !== null;
    if (!this.#shown) return null;
    const stretch = (scale * resolution) / (this.#shown.scale * this.#shown.resolution);
    return { texture: this.#shown.texture, corner: { x: x - MARGIN * scale, y: y - MARGIN * scale }, stretch };
  }

  #forget(): void {
    this.#shown?.texture.destroy(true);
    this.#shown = null;
    this.#work?.easel.putAway();
    this.#work = null;
    this.#next = null;
    this.#begun.inputs = [];
    this.busy = false;
  }

  #haveArrived(): boolean {
    const { awaited, resolution } = this.#begun;
    // Only a picture that the last frame asked for is painted.
    for (const { picture, width } of awaited) this.textures.get(picture, width * resolution);
    const arrived = awaited.filter(({ picture }) => this.textures.isFinal(picture));
    // A picture that was missing is not kept waiting for the rest, as one that was only the wrong size is.
    return (
      arrived.length > 0 && (arrived.length === awaited.length || (!this.busy && arrived.some(({ image }) => !image)))
    );
  }

  #beginIfDue({ inputs, size, transform: { scale }, draw }: Still, resolution: number, zooming: boolean): void {
    const begun = this.#begun;
    const changed = inputs.some((input, at) => input !== begun.inputs[at]);
    const resized = scale !== begun.scale || resolution !== begun.resolution;
    if (!changed && (zooming || (!resized && !this.#haveArrived()))) return;
    const stamps: Stamp[] = [];
    const whole = { width: (size.width + MARGIN * 2) * scale, height: (size.height + MARGIN * 2) * scale };
    const recorder: StillBatch = {
      draw: (picture, at, width, options) => {
        const texture = this.textures.get(picture, width * resolution);
        stamps.push({ picture, image: texture?.source.resource, at, width, ...options });
        return texture !== null;
      },
    };
    draw(recorder, { x: MARGIN * scale, y: MARGIN * scale, scale }, whole);
    const awaited = stamps.filter(({ picture }) => !this.textures.isFinal(picture));
    this.#begun = { inputs, scale, resolution, awaited };
    this.#work?.easel.putAway();
    this.#work = {
      easel: takeEasel(Math.ceil(whole.width * resolution), Math.ceil(whole.height * resolution)),
      stamps,
    };
  }

  #paintSlice(ms: number): void {
    if (!this.#work) return;
    const { easel, stamps } = this.#work;
    const { context } = easel;
    const { resolution } = this.#begun;
    const end = performance.now() + ms;
    // Copying it off the easel takes a slice of its own.
    if (stamps.length === 0) this.#finish(easel);
    while (stamps.length > 0 && performance.now() < end) {
      for (const each of stamps.splice(0, STAMPS_AT_ONCE)) stamp(context, resolution, each);
      // A canvas puts off its work until it is read.
      context.getImageData(0, 0, 1, 1);
    }
  }

  #finish(easel: Easel): void {
    const { scale, resolution } = this.#begun;
    this.#work = null;
    const next = { scale, resolution };
    this.#next = next;
    easel.finish().then((bitmap) => Object.assign(next, { bitmap }), reportError);
  }

  #takeUpNext(): void {
    if (!this.#next?.bitmap) return;
    const { bitmap, ...painted } = this.#next;
    this.#next = null;
    this.#shown?.texture.destroy(true);
    this.#shown = { texture: textureOf(bitmap), ...painted };
  }
}
