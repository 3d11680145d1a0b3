// The browser's audio output. Every page loads this, since only a tap can start it; the sounds come with a game.
import { computed, effect, type Signal, signal } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';

export const muted: Signal<boolean> = remembered('muted', false);

/** From 0 to 1. It starts at 0, since a table's players are usually on a call together. */
export const musicVolume: Signal<number> = remembered('music', 0);

const musicGain = signal<GainNode | null>(null);

/** Where music is to be played, while it is wanted and a tap has started the audio. */
export const musicOutput = computed(() => (muted.value || musicVolume.value === 0 ? null : musicGain.value));

/** At its loudest, music stays under the sound effects. */
const LOUDEST_MUSIC = 0.6;

let audio: AudioContext | undefined;

function openAudio(): AudioContext {
  const context = new AudioContext();
  const music = new GainNode(context, { gain: 0 });
  music.connect(context.destination);
  effect(() => void music.gain.setTargetAtTime(musicVolume.value * LOUDEST_MUSIC, context.currentTime, 0.05));
  musicGain.value = music;
  return context;
}

function wakeAudio(): void {
  if (muted.peek() || typeof AudioContext === 'undefined') return;
  audio ??= openAudio();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/**
 * Safari starts audio only while it is handling a tap or a key, and sounds come later, from the socket. It stops the
 * audio again for a call or another app, so every tap is used. A finger counts only as it lifts.
 */
export function unlockSoundOnTap(): void {
  for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, wakeAudio, { passive: true });
}

/** The output, if a tap has started it and it is not muted. */
export function runningAudio(): AudioContext | undefined {
  if (muted.peek() || !audio) return undefined;
  wakeAudio();
  // Notes given to a stopped context would all come out together when it starts.
  return audio.state === 'running' ? audio : undefined;
}
