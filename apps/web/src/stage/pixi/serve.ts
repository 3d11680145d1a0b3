// The stage's own thread. Whatever the page is busy with, a move goes on animating here.
import { type changeBetween, patched } from '@monster-trainer/protocol/table';
import { expose, wrap } from 'comlink';
import type { Rasteriser } from '../raster-worker.ts';
import { declareFonts } from './fonts.ts';
import { type FrameLoop, type FrameReport, type Painter, type Showing, type Sized, startFrames } from './frames.ts';
import { loadDisplayFace, type Supplies } from './picture.ts';
import { hasFastWebGl, openRenderer } from './renderer.ts';

/** What the page does for the thread. */
export interface StageHost extends Pick<Supplies, 'upload'> {
  onFrame(report: FrameReport): void;
  /** The canvas can no longer be drawn on. */
  onLost(): void;
}

/** `pageTime` is the page's `performance.now()`, which has a different start from the thread's. */
export interface StageThread {
  /** Resolves with the name of its renderer, or with null if WebGL was chosen and would not start. */
  open(canvas: OffscreenCanvas, rasteriser: MessagePort, host: StageHost, mayUseWebGl: boolean): Promise<string | null>;
  /** `change` is a JSON Patch to what is showing, so that the parts that are not changed keep their identity. */
  show(change: ReturnType<typeof changeBetween>, pageTime: number): void;
  stir(): void;
}

export function serveStage<Scene extends Sized>(painter: Painter<Scene>): void {
  let loop: FrameLoop<Scene> | undefined;
  let showing = {};
  let pageLead = Number.NEGATIVE_INFINITY;
  const thread: StageThread = {
    async open(canvas, rasteriser, host, mayUseWebGl) {
      const webGl = mayUseWebGl && hasFastWebGl();
      const fonts = declareFonts();
      // Dice and signposts are painted with no wait.
      const digits = loadDisplayFace(fonts, '0');
      const renderer = await openRenderer(canvas, webGl).catch((error) => (webGl ? null : Promise.reject(error)));
      if (!renderer) return null;
      await digits;
      loop = startFrames(renderer, painter, {
        supplies: { bitmapOf: wrap<Rasteriser>(rasteriser).bitmapOf, upload: host.upload, fonts },
        now: () => performance.now() + pageLead,
        onFrame: host.onFrame,
      });
      canvas.addEventListener('webglcontextlost', () => host.onLost());
      canvas.addEventListener('contextrestored', loop.redraw);
      // Moves begin to take time once this is answered, so the setting up must be behind it.
      await new Promise(requestAnimationFrame);
      return renderer.name;
    },
    show(change, pageTime) {
      // The message that came quickest says best how the two clocks stand.
      pageLead = Math.max(pageLead, pageTime - performance.now());
      const next = patched<Showing<Scene>>(showing, change);
      showing = next;
      loop?.show(next);
    },
    stir: () => loop?.stir(),
  };
  expose(thread);
}
