// The canvas under a game's board, as the page sees it. It is drawn in a thread, which is sent each scene.

import { changeBetween } from '@monster-trainer/protocol/table';
import { proxy, type Remote, transfer, wrap } from 'comlink';
import { failureOf } from '../browser/thread.ts';
import type { Showing } from './pixi/frames.ts';
import type { StageHost, StageThread } from './pixi/serve.ts';
import { speed } from './speed.ts';
import { PAGE_SUPPLIES, portToRasteriser } from './supplies.ts';

export interface Surface<Scene> {
  /** A scene must be plain JSON, and is never changed once it has been given. */
  draw(scene: Scene | null): void;
  close(): void;
}

/** After losing this many WebGL contexts, the stage does without. */
const MOST_LOSSES = 2;

/** Puts a canvas at the back of `root`, and keeps its `data-` attributes up to date for the browser tests and the benchmark. */
export async function openSurface<Scene>(root: HTMLElement, startWorker: () => Worker): Promise<Surface<Scene>> {
  const closing = new AbortController();
  let unmount = () => {};
  let opened: { thread: Remote<StageThread>; sent: object } | null = null;
  let scene: Scene | null = null;
  let losses = 0;

  function send(): void {
    if (!opened) return;
    const showing: Showing<Scene> = { scene, density: devicePixelRatio, instant: speed.peek() === 'instant' };
    opened.thread.show(changeBetween(opened.sent, showing), performance.now()).catch(reportError);
    opened.sent = showing;
  }

  const host: StageHost = {
    upload: PAGE_SUPPLIES.upload,
    onFrame: (report) => void Object.assign(root.dataset, report),
    // A browser need never give a lost context back, so the stage starts again on a new canvas.
    onLost() {
      losses += 1;
      mount().catch(reportError);
    },
  };

  async function mount(): Promise<void> {
    unmount();
    const worker = startWorker();
    const canvas = Object.assign(document.createElement('canvas'), { className: 'stage-canvas', ariaHidden: 'true' });
    unmount = () => {
      opened = null;
      canvas.remove();
      worker.terminate();
    };
    const thread = wrap<StageThread>(worker);
    const offscreen = canvas.transferControlToOffscreen();
    const open = (port: MessagePort) =>
      thread.open(transfer(offscreen, [offscreen]), transfer(port, [port]), proxy(host), losses < MOST_LOSSES);
    const renderer = await Promise.race([portToRasteriser().then(open), failureOf(worker)]).catch((error) => {
      unmount();
      throw error;
    });
    // One frame that throws is reported, and must not end the stage.
    worker.onerror = null;
    if (renderer === null) {
      losses = MOST_LOSSES;
      return mount();
    }
    root.prepend(canvas);
    root.dataset.renderer = renderer;
    opened = { thread, sent: {} };
    send();
  }

  await mount();
  for (const input of ['pointerdown', 'keydown'])
    addEventListener(input, () => opened?.thread.stir(), { signal: closing.signal });
  return {
    draw(next) {
      scene = next;
      send();
    },
    close() {
      closing.abort();
      unmount();
    },
  };
}
