// Something that can be painted into a texture, at whatever size it is needed.
import type { Size } from '../layout/box.ts';

/** Each shelf has its own limit, so that a run of battles does not push the map out of memory. */
export type Shelf = 'cards' | 'monsters' | 'scenery' | 'props';

export type Pen = CanvasRenderingContext2D;

export interface Picture extends Size {
  key: string;
  shelf: Shelf;
  /** Paints from 0, 0 to `width`, `height`. */
  paint(pen: Pen): void | Promise<void>;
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
export function inked(pen: Pen, d: string, fill: string | null, outline = 4, ink = INK): void {
  const path = new Path2D(d);
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (outline === 0) return;
  pen.strokeStyle = ink;
  pen.lineWidth = outline;
  pen.stroke(path);
}

/** A coloured line with an outline. */
export function cord(pen: Pen, d: string, colour: string, width: number, outline = 3): void {
  inked(pen, d, null, width + outline * 2);
  inked(pen, d, null, width, colour);
}

/** A canvas measures blur in its own pixels, whatever its transform. */
export function blurred(pen: Pen, colour: string, blur: number, paint: () => void): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * pen.getTransform().a;
  paint();
  pen.restore();
}
