import { expose, transfer } from 'comlink';
import { rasterise } from '../art/raster.ts';

const rasteriser = {
  async bitmapOf(svg: string, pixels: number) {
    const bitmap = await rasterise(svg, pixels);
    return transfer(bitmap, [bitmap]);
  },
};

export type Rasteriser = typeof rasteriser;

expose(rasteriser);
