// Uploaded pictures on the canvas.
import { box } from '../../art/paths.ts';
import type { Box } from '../layout/box.ts';
import type { Context2D, Picture, Supplies } from './picture.ts';

/** `drawn` stands in if the picture cannot be had, as in a replay that is opened on another site. */
export const withUpload = (
  drawn: Picture,
  id: string | undefined,
  paint: (context: Context2D, image: ImageBitmap, supplies: Supplies) => void | Promise<void>,
): Picture =>
  id === undefined
    ? drawn
    : {
        ...drawn,
        key: `${drawn.key} ${id}`,
        paint: (context, supplies) =>
          supplies.upload(id).then(
            (image) => paint(context, image, supplies),
            () => drawn.paint(context, supplies),
          ),
      };

function drawClipped(context: Context2D, image: ImageBitmap, path: string, { x, y, width, height }: Box): void {
  context.save();
  context.clip(new Path2D(path));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, x, y, width, height);
  context.restore();
}

/** Fills `frame`, and is cut to `path`. */
export function drawCovering(context: Context2D, image: ImageBitmap, frame: Box, path: string): void {
  const scale = Math.max(frame.width / image.width, frame.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = [frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2];
  drawClipped(context, image, path, { x, y, width, height });
}

/** All of it, standing on the foot of `frame`. */
export function drawStanding(context: Context2D, image: ImageBitmap, frame: Box): void {
  const scale = Math.min(frame.width / image.width, frame.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = [frame.x + (frame.width - width) / 2, frame.y + frame.height - height];
  drawClipped(context, image, box(x, y, width, height, Math.min(width, height) / 10), { x, y, width, height });
}
