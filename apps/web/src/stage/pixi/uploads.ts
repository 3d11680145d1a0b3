// Uploaded pictures on the canvas.
import { box } from '../../art/paths.ts';
import { uploadUrl } from '../../art/uploads.ts';
import type { Box } from '../layout/box.ts';
import type { Context2D, Picture } from './picture.ts';

export type Drawable = HTMLImageElement | ImageBitmap;

/** `drawn` stands in if the picture cannot be had, as in a replay that is opened on another site. */
export const withUpload = (
  drawn: Picture,
  id: string | undefined,
  paint: (context: Context2D, image: HTMLImageElement) => void | Promise<void>,
): Picture =>
  id === undefined
    ? drawn
    : {
        ...drawn,
        key: `${drawn.key} ${id}`,
        async paint(context) {
          const image = new Image();
          image.src = uploadUrl(id);
          await image.decode().then(
            () => paint(context, image),
            () => drawn.paint(context),
          );
        },
      };

function drawClipped(context: Context2D, image: Drawable, path: string, { x, y, width, height }: Box): void {
  context.save();
  context.clip(new Path2D(path));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, x, y, width, height);
  context.restore();
}

/** Fills `frame`, and is cut to `path`. */
export function drawCovering(context: Context2D, image: Drawable, frame: Box, path: string): void {
  const scale = Math.max(frame.width / image.width, frame.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = [frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2];
  drawClipped(context, image, path, { x, y, width, height });
}

/** All of it, standing on the foot of `frame`. */
export function drawStanding(context: Context2D, image: HTMLImageElement, frame: Box): void {
  const scale = Math.min(frame.width / image.width, frame.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = [frame.x + (frame.width - width) / 2, frame.y + frame.height - height];
  drawClipped(context, image, box(x, y, width, height, Math.min(width, height) / 10), { x, y, width, height });
}
