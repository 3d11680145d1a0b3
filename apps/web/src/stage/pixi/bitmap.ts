// Drawings as pixels, made in a worker. A map has a hundred, and the page would spend seconds of a phone's time on them.
import { inThread } from '../../browser/thread.ts';
import type { Context2D } from './picture.ts';
import type { Rasteriser } from './raster-worker.ts';

const askRasteriser = inThread<Rasteriser>(
  () => new Worker(new URL('./raster-worker.ts', import.meta.url), { type: 'module' }),
);

/** For a drawing that `context` will show `width` of its units wide. */
export function bitmapOf(svg: string, context: Context2D, width: number): Promise<ImageBitmap> {
  const pixels = Math.max(1, Math.round(width * context.getTransform().a));
  return askRasteriser((rasteriser) => rasteriser.bitmapOf(svg, pixels));
}
