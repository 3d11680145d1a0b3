// Drawings as solid shapes, 48 pixels square, as a browser paints them.
import type { Page } from 'playwright-core';

const SIDE = 48;

/** For each drawing, whether each pixel is more than half covered. */
export const silhouettesOf = (page: Page, drawings: string[]): Promise<boolean[][]> =>
  page.evaluate(
    ([sources, side]) =>
      Promise.all(
        sources.map(async (source) => {
          const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
          await image.decode();
          const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
          if (!context) throw new Error('There is no canvas');
          context.drawImage(image, 0, 0, side, side);
          const { data } = context.getImageData(0, 0, side, side);
          return Array.from({ length: side * side }, (_, pixel) => (data[pixel * 4 + 3] ?? 0) > 127);
        }),
      ),
    [drawings, SIDE] as const,
  );

export const areaOf = (shape: boolean[]): number => shape.filter(Boolean).length;

/** The share of all that either covers which both cover: 1 for the same shape. */
export const overlapOf = (one: boolean[], other: boolean[]): number =>
  areaOf(one.map((on, pixel) => on && !!other[pixel])) / areaOf(one.map((on, pixel) => on || !!other[pixel]));
