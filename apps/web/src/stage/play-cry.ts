import { runningAudio } from './audio.ts';
import { type Crier, cryOf } from './cry.ts';
import { RATE } from './synthesis.ts';

export interface Cry extends Crier {
  fainting?: boolean;
}

/** A cry waits this long, so that the flourish or the blow which brings it on is heard first. */
export const AFTER_CUE_MS = 280;

export function playCry(cry: Cry, delayMs = 0): void {
  const context = runningAudio()?.context;
  if (!context) return;
  const samples = cryOf(cry, cry.fainting);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(context.currentTime + delayMs / 1000);
}
