// What pictures are painted with, as the page has them.
import { createEndpoint, type Remote } from 'comlink';
import { uploadUrl } from '../art/uploads.ts';
import { inThread } from '../browser/thread.ts';
import type { Supplies } from './pixi/picture.ts';
import type { Rasteriser } from './raster-worker.ts';

/** A map has a hundred drawings, which would take seconds of a phone's time from whichever thread made their pixels. */
const askRasteriser = inThread<Rasteriser>(
  () => new Worker(new URL('./raster-worker.ts', import.meta.url), { type: 'module' }),
);

/** By which another thread can ask for bitmaps without waiting for the page. */
export const portToRasteriser = (): Promise<MessagePort> =>
  askRasteriser((rasteriser) => (rasteriser as unknown as Remote<Rasteriser>)[createEndpoint]());

export const PAGE_SUPPLIES: Supplies = {
  bitmapOf: (svg, pixels) => askRasteriser((rasteriser) => rasteriser.bitmapOf(svg, pixels)),
  async upload(id) {
    const image = new Image();
    image.src = uploadUrl(id);
    await image.decode();
    return createImageBitmap(image);
  },
  fonts: document.fonts,
};
