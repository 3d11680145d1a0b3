import { inThread } from '../browser/thread.ts';
import { runningAudio } from './audio.ts';
import type { Crier } from './cry.ts';
import type { Throat } from './cry-worker.ts';
import { RATE, type Samples } from './synthesis.ts';

export interface Cry extends Crier {
  fainting?: boolean;
}

/** A cry waits this long, so that the flourish or the blow which brings it on is heard first. */
export const AFTER_CUE_MS = 280;

const askThroat = inThread<Throat>(() => new Worker(new URL('./cry-worker.ts', import.meta.url), { type: 'module' }));

export function playCry(cry: Cry, delayMs = 0): void {
  const context = runningAudio();
  if (!context) return;
  const due = context.currentTime + delayMs / 1000;
  const play = (samples: Samples) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(due);
  };
  // The game goes on without a cry that cannot be had.
  askThroat((throat) => throat.cry(cry, cry.fainting)).then(play, () => {});
}
