// Something that can be painted into a texture, at whatever size it is needed.
import type { Size } from '../layout/box.ts';

/** Each group has its own limit, so that a run of battles does not push the map out of memory. */
export type TextureGroup = 'cards' | 'monsters' | 'scenery' | 'tokens' | 'props';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What a picture is painted with. The page and the stage's thread each come by them in their own way. */
export interface Supplies {
  /** An SVG drawing, so many pixels wide. */
  bitmapOf(svg: string, pixels: number): Promise<ImageBitmap>;
  upload(id: string): Promise<ImageBitmap>;
  fonts: FontFaceSet;
}

export interface Picture extends Size {
  key: string;
  group: TextureGroup;
  /** Paints from 0, 0 to `width`, `height`. */
  paint(context: Context2D, supplies: Supplies): void | Promise<void>;
}

// The values of styles/tokens.css, which a canvas cannot read.
export const INK = '#33241c';
export const PAPER = '#fbf3df';
export const GOLD = '#e8b23a';
export const BERRY = '#b8372f';
export const DISPLAY_FACE = '"Fredoka Variable", "Nunito Variable", system-ui, sans-serif';

/** How many pixels `width` of a context's units come to. */
export const pixelsIn = (context: Context2D, width: number): number =>
  Math.max(1, Math.round(width * context.getTransform().a));

/** A font's file for a script is fetched only once some text needs it. Without it the system's font does. */
export const loadDisplayFace = (fonts: FontFaceSet, text: string): Promise<unknown> =>
  fonts.load(`1em ${DISPLAY_FACE}`, text).catch(() => {});

/** For a picture that writes a user's `text`, which may be in any script. */
export const lettered = (text: string, picture: Picture): Picture => ({
  ...picture,
  paint: (context, supplies) => loadDisplayFace(supplies.fonts, text).then(() => picture.paint(context, supplies)),
});

/** Text is then written in the display face, centred on its point. */
export function setLettering(context: Context2D, size: number, colour = INK, weight = 600): void {
  const font = `${weight} ${size}px ${DISPLAY_FACE}`;
  Object.assign(context, { font, fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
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
