// What every card to share has: felt, card stock, a window on some scenery, and the game's name.
import { box, oval } from '../../art/paths.ts';
import { blurred, type Context2D, GOLD, inked, PAPER, type Picture } from '../../stage/pixi/picture.ts';
import { PAGE_SUPPLIES } from '../../stage/supplies.ts';
import { loadFonts, write } from './lettering.ts';

/** Four by five, which chat apps show whole. */
export const WIDTH = 1080;
export const HEIGHT = 1350;
export const MIDDLE = WIDTH / 2;
/** The left edge and the width of what is printed on the stock. */
export const LEFT = 96;
export const INNER = WIDTH - LEFT * 2;
export const SOFT_INK = '#6b5644';

export interface CardFacts {
  game: string;
  /** It names the file too. */
  title: string;
  /** A drawing 960 by 540. */
  scenery: string;
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

export async function draw(
  context: Context2D,
  svg: string,
  x: number,
  y: number,
  width: number,
  height = width,
): Promise<void> {
  context.drawImage(await imageOf(svg), x, y, width, height);
}

/** A square picture, which may be one that somebody uploaded. */
export async function drawPicture(
  context: Context2D,
  picture: Picture,
  x: number,
  y: number,
  side: number,
): Promise<void> {
  context.save();
  context.translate(x, y);
  context.scale(side / picture.width, side / picture.height);
  await picture.paint(context, PAGE_SUPPLIES);
  context.restore();
}

export function shadow(context: Context2D, x: number, y: number, width: number): void {
  inked(context, oval(x, y, width / 2, width / 11), 'rgb(40 20 30 / 22%)', 0);
}

/** The scenery fills a window, and `inside` is painted within it. */
export async function scene(
  context: Context2D,
  scenery: string,
  top: number,
  height: number,
  inside: () => Promise<void>,
): Promise<void> {
  const window = box(LEFT, top, INNER, height, 32);
  const width = Math.max(INNER, (height * 960) / 540);
  context.save();
  context.clip(new Path2D(window));
  await draw(context, scenery, MIDDLE - width / 2, top, width, (width * 540) / 960);
  inked(context, window, 'rgb(255 250 235 / 22%)', 0);
  await inside();
  context.restore();
  inked(context, window, null, 7);
}

function table(context: Context2D, trim: string): void {
  const felt = context.createRadialGradient(MIDDLE, 540, 200, MIDDLE, 540, 1000);
  felt.addColorStop(0, '#2c6352');
  felt.addColorStop(1, '#143329');
  context.fillStyle = felt;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  const stock = box(44, 40, WIDTH - 88, HEIGHT - 132, 56);
  blurred(context, 'rgb(0 0 0 / 55%)', 30, () => inked(context, stock, trim, 7));
  inked(context, box(64, 60, WIDTH - 128, HEIGHT - 172, 40), PAPER, 4);
}

/** Only letters and digits, so that no name can make a path or an extension. */
export const fileNameOf = (title: string): string =>
  `${
    title
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]{0,23}/gu)
      ?.slice(0, 6)
      .join('-') ?? 'card'
  }.png`;

/** `words` is all the text that `paint` will write. */
export async function cardFile(
  { game, title }: CardFacts,
  trim: string,
  words: string[],
  paint: (context: Context2D) => Promise<void>,
): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no canvas to paint on');
  await loadFonts([game, title, ...words].join(' '));
  table(context, trim);
  write(context, game, MIDDLE, HEIGHT - 44, INNER, { size: 44, colour: GOLD });
  await paint(context);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error('The canvas gave no picture');
  return new File([png], fileNameOf(title), { type: png.type });
}
