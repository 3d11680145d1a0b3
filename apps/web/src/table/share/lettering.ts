// Words on a card. They are only ever handed to the canvas as text, and are fitted to their place.
import { type Context2D, DISPLAY_FACE, INK } from '../../stage/pixi/picture.ts';

const TEXT_FACE = '"Nunito Variable", system-ui, sans-serif';

export interface Style {
  size: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** In the text face, and not the display face. */
  prose?: boolean;
}

const fontOf = ({ size, prose }: Style): string =>
  prose ? `600 ${size}px ${TEXT_FACE}` : `600 ${size}px ${DISPLAY_FACE}`;

/** A font's file for a script is fetched only once some text needs it. Without it the system's font does. */
export const loadFonts = (text: string): Promise<unknown> =>
  Promise.allSettled([false, true].map((prose) => document.fonts.load(fontOf({ size: 20, prose }), text)));

export function widthOf(context: Context2D, text: string, style: Style): number {
  context.font = fontOf(style);
  return context.measureText(text).width;
}

/** One line, which shrinks to fit `width`. A pile of accents is cut off, and cannot run over its neighbours. */
export function write(context: Context2D, text: string, x: number, y: number, width: number, style: Style): void {
  const size = style.size * Math.max(0.55, Math.min(1, width / widthOf(context, text, style)));
  context.save();
  context.beginPath();
  context.rect(0, y - style.size * 0.8, context.canvas.width, style.size * 1.6);
  context.clip();
  Object.assign(context, {
    font: fontOf({ ...style, size }),
    fillStyle: style.colour ?? INK,
    textAlign: style.align ?? 'center',
    textBaseline: 'middle',
  });
  // Isolated, so that text from right to left keeps its punctuation at its own end.
  context.fillText(`\u2068${text}\u2069`, x, y, width);
  context.restore();
}

/** Breaks between words, in any script, and within a word only if it is wider than a line. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const cut = (whole: string, granularity: 'word' | 'grapheme') =>
    Array.from(new Intl.Segmenter(undefined, { granularity }).segment(whole), ({ segment }) => segment);
  const lines = [''];
  for (const piece of cut(text, 'word').flatMap((word) => (fits(word) ? word : cut(word, 'grapheme')))) {
    const longer = lines.at(-1) + piece;
    if (fits(longer) || /^[\s.,;:!?”’)、。]$/.test(piece)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** A paragraph about the level `y`, in the largest type that keeps it within `height`. */
export function paragraph(
  context: Context2D,
  text: string,
  x: number,
  y: number,
  width: number,
  height: number,
  style: Style,
): void {
  const lines = wrap(text, (line) => widthOf(context, line, style) <= width);
  const leading = style.size * 1.28;
  if (lines.length * leading > height && style.size > 12) {
    paragraph(context, text, x, y, width, height, { ...style, size: style.size - 2 });
    return;
  }
  for (const [index, line] of lines.entries())
    write(context, line, x, y + (index - (lines.length - 1) / 2) * leading, width, style);
}
