// Canvases to paint bitmaps on, which are used again. Without a graphics card, Chromium makes a worker wait for the
// page's own thread whenever it first draws on a canvas, or on one that has been resized or transferred.

export interface Easel {
  /** Clear, and clipped to the size that was asked for. */
  context: OffscreenCanvasRenderingContext2D;
  /** What has been painted. The easel is put away. */
  finish(): Promise<ImageBitmap>;
  putAway(): void;
}

/** A canvas's sides are multiples of this, so that it does for many sizes. */
const STEP = 256;
const MOST_SPARE_PIXELS = 6e6;

/** The most recently used is first. */
const spare: OffscreenCanvasRenderingContext2D[] = [];

const areaOf = ({ canvas }: OffscreenCanvasRenderingContext2D): number => canvas.width * canvas.height;
const roundedUp = (side: number): number => Math.ceil(side / STEP) * STEP;

function contextFor(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const [smallest] = spare
    .filter(({ canvas }) => canvas.width >= width && canvas.height >= height)
    .sort((one, other) => areaOf(one) - areaOf(other));
  if (smallest) spare.splice(spare.indexOf(smallest), 1);
  // In main memory, since it is read back after every painting.
  const context =
    smallest ?? new OffscreenCanvas(roundedUp(width), roundedUp(height)).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to paint on');
  return context;
}

/** Whoever paints on it must restore whatever they save. */
export function takeEasel(width: number, height: number): Easel {
  const context = contextFor(width, height);
  context.clearRect(0, 0, width, height);
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.beginPath();
  function putAway(): void {
    context.restore();
    spare.unshift(context);
    while (spare.reduce((pixels, each) => pixels + areaOf(each), 0) > MOST_SPARE_PIXELS) spare.pop();
  }
  return {
    context,
    putAway,
    finish() {
      const bitmap = createImageBitmap(context.canvas, 0, 0, width, height, { premultiplyAlpha: 'premultiply' });
      putAway();
      return bitmap;
    },
  };
}

/** Does the waiting now, for the square canvases of these sides. */
export function setUpEasels(sides: number[]): void {
  for (const easel of sides.map((side) => takeEasel(side, side))) easel.putAway();
}
