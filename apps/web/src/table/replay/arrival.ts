// Opening a replay's moves as they arrive, a few at a time, so that the page shows the first and never freezes.
import type { Shapes } from '@monster-trainer/engine/core';
import { BadReplay, type ReplayFrame, ReplayOpener, type RoomMirror } from '@monster-trainer/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import type { ReplayProps } from './source.ts';

/** The longest that the page is kept from drawing. */
const SLICE_MS = 8;
/** Each report draws the screen again. */
const REPORT_EVERY_MS = 250;

export interface Arrival {
  /** The last move that has been opened, and the last that there will be. */
  reached: number;
  last: number;
  /** The whole file, once it is there. */
  text: string[] | null;
  /** Why the rest will not come. */
  problem: string | null;
}

export interface ArrivingReplay<G extends Shapes> extends Arrival {
  frames: ReplayFrame<G>[];
  retry: ReplayProps['retry'];
}

/** A timer would do, but for a tab in the background, where it waits a second. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** A file that cannot be read to its end throws. From a server, what has come stays, beside the `problem`. */
export function useArrivingReplay<G extends Shapes>(
  { incoming, retry }: ReplayProps,
  mirror: RoomMirror<G>,
): ArrivingReplay<G> {
  const [{ frames, whole, error }, setState] = useState<{ frames: ReplayFrame<G>[]; whole?: true; error?: unknown }>({
    frames: [],
  });
  useEffect(() => {
    let wanted = true;
    let opened: ReplayFrame<G>[] = [];
    let report: number | undefined;
    const reportSoon = (ms: number) => {
      report ??= window.setTimeout(() => {
        report = undefined;
        setState({ frames: [...opened] });
      }, ms);
    };
    async function open(): Promise<ReplayFrame<G>[]> {
      const opener = new ReplayOpener(incoming, mirror);
      opened = opener.frames;
      let sliceEnds = 0;
      let begun = false;
      for await (const move of incoming.moves) {
        if (!wanted) break;
        opener.add(move);
        // The game's first move is not kept waiting.
        if (begun) reportSoon(REPORT_EVERY_MS);
        else if (opened.at(-1)?.table.game) {
          begun = true;
          reportSoon(0);
        }
        if (performance.now() < sliceEnds) continue;
        await nextTask();
        sliceEnds = performance.now() + SLICE_MS;
      }
      return opener.finish();
    }
    open()
      .finally(() => clearTimeout(report))
      .then(
        (all) => setState({ frames: all, whole: true }),
        (failure: unknown) => setState({ frames: opened, error: failure }),
      );
    return () => {
      wanted = false;
    };
  }, []);
  if (error && !(retry && error instanceof BadReplay)) throw error;
  const reached = frames.length - 1;
  return {
    frames,
    reached,
    last: whole ? reached : Math.max(reached, incoming.lastMove),
    text: whole ? incoming.text : null,
    problem: error instanceof BadReplay ? error.message : null,
    retry,
  };
}
