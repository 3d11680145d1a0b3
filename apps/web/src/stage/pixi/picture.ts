// Something that can be painted into a texture, at whatever size it is needed.
import type { Size } from '../layout/box.ts';

/** Each group has its own limit, so that a run of battles does not push the map out of memory. */
export type TextureGroup = 'cards' | 'monsters' | 'scenery' | 'tokens' | 'props';

export type Context2D = CanvasRenderingContext2D;

export interface Picture extends Size {
  key: string;
  group: TextureGroup;
  /** Paints from 0, 0 to `width`, `height`. */
  paint(context: Context2D): void | Promise<void>;
}

// The values of styles/tokens.css, which a canvas cannot read.
export const INK = '#33241c';
export const PAPER = '#fbf3df';
export const GOLD = '#e8b23a';
export const BERRY = '#b8372f';
export const DISPLAY_FACE = '"Fredoka Variable", "Nunito Variable", system-ui, sans-serif';

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

/** Fills a path, then outlines it in ink. */
export function inked(context: Context2D, d: string, fill: string | null, outline = 4, ink = INK): void {
  const path = new Path2D(d);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (outline === 0) return;
  context.strokeStyle = ink;
  context.lineWidth = outline;
  context.stroke(path);
}

/** A coloured line with an outline. */
export function cord(context: Context2D, d: string, colour: string, width: number, outline = 3): void {
  inked(context, d, null, width + outline * 2);
  inked(context, d, null, width, colour);
}

/** A canvas measures blur in its own pixels, whatever its transform. */
export function blurred(context: Context2D, colour: string, blur: number, paint: () => void): void {
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = blur * context.getTransform().a;
  paint();
  context.restore();
}
