// Plays one piece at a time, and fades from each to the next.
import { inThread } from '../../browser/thread.ts';
import { RATE } from '../synthesis.ts';
import type { PieceName } from './pieces.ts';
import type { Studio } from './worker.ts';

const FADE_SECONDS = 0.8;

interface Track {
  buffer: AudioBuffer;
  /** In seconds, as is `position`. */
  loopStart: number;
  position: number;
}

/** A battle comes every minute or so. These go on from where it cut in, or their first bars would be all that is heard. */
const RESUMED: PieceName[] = ['map', 'trail'];

const askStudio = inThread<Studio>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

const tracks = new Map<PieceName, Promise<Track>>();

async function record(name: PieceName): Promise<Track> {
  const { channels, loopStart } = await askStudio((studio) => studio.record(name));
  const buffer = new AudioBuffer({ numberOfChannels: channels.length, length: channels[0].length, sampleRate: RATE });
  for (const [number, samples] of channels.entries()) buffer.copyToChannel(samples, number);
  return { buffer, loopStart: loopStart / RATE, position: 0 };
}

export function trackOf(name: PieceName): Promise<Track> {
  const track = tracks.get(name) ?? record(name);
  tracks.set(name, track);
  track.catch(() => tracks.delete(name));
  return track;
}

/** Returns the function that fades it out. */
export function play(name: PieceName, track: Track, output: AudioNode): () => void {
  const { context } = output;
  const { buffer, loopStart, position } = track;
  const began = context.currentTime;
  const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd: buffer.duration });
  const fade = new GainNode(context, { gain: position > 0 ? 0 : 1 });
  fade.gain.setTargetAtTime(1, began, FADE_SECONDS / 4);
  source.connect(fade).connect(output);
  source.start(began, position);
  source.onended = () => fade.disconnect();
  return () => {
    const now = context.currentTime;
    fade.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
    source.stop(now + FADE_SECONDS);
    const reached = position + now - began;
    const looped = reached < loopStart ? reached : loopStart + ((reached - loopStart) % (buffer.duration - loopStart));
    track.position = RESUMED.includes(name) ? looped : 0;
  };
}
