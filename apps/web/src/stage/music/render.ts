// Plays a piece into a recording that loops without a seam.
import { RATE, type Samples } from '../synthesis.ts';
import { INSTRUMENTS } from './instruments.ts';
import type { Piece, Section } from './score.ts';

export interface Recording {
  channels: [left: Samples, right: Samples];
  /** The sample to which playback returns from the recording's end. */
  loopStart: number;
}

/** Longer than any note and its echoes ring past the end of their bar. */
const RING_SECONDS = 3;

/** The delays of the room's echoes, in samples. They share no factor, and differ between the ears. */
const ECHOES = [
  [809, 1061, 1307, 1559],
  [877, 1009, 1381, 1493],
] as const;

const stepsIn = (sections: Section[]): number =>
  sections.flatMap(([first]) => first?.bars ?? []).reduce((sum, { steps }) => sum + steps, 0);

function mix(into: Samples, sound: Samples, start: number, gain: number): void {
  const count = Math.min(sound.length, into.length - start);
  for (let at = 0; at < count; at++) into[start + at] = (into[start + at] ?? 0) + (sound[at] ?? 0) * gain;
}

function addRoom(channel: Samples, delays: readonly number[]): void {
  const dry = channel.slice();
  for (const delay of delays) {
    const line = new Float32Array(delay);
    let dulled = 0;
    for (let at = 0; at < dry.length; at++) {
      const echo = line[at % delay] ?? 0;
      dulled += (echo - dulled) * 0.55;
      line[at % delay] = (dry[at] ?? 0) + dulled * 0.68;
      channel[at] = (channel[at] ?? 0) + echo * 0.075;
    }
  }
}

/**
 * The loop's first seconds sound different once its own ending rings over them. So the recording runs on into a second
 * pass, and returns to the moment at which the first pass had stopped hearing what came before it.
 */
export function render({ stepsPerMinute, opening, loop }: Piece, ringSeconds = RING_SECONDS): Recording {
  // An even number of samples, so that every note, down to half a step, starts on a sample in every pass.
  const step = 2 * Math.round((30 * RATE) / stepsPerMinute);
  const loopStart = stepsIn(opening) * step + ringSeconds * RATE;
  const length = loopStart + stepsIn(loop) * step;
  const [left, right] = [new Float32Array(length), new Float32Array(length)];
  const played = new Map<string, Samples>();

  let sectionStart = 0;
  for (const section of [...opening, ...loop, ...loop]) {
    for (const { instrument, gain, pan, bars } of section) {
      let barStart = sectionStart;
      for (const bar of bars) {
        for (const { at, steps, key } of bar.notes) {
          const name = `${instrument} ${key} ${steps}`;
          const held = (steps * step * 0.92) / RATE;
          const sound = played.get(name) ?? INSTRUMENTS[instrument](440 * 2 ** ((key - 69) / 12), held);
          played.set(name, sound);
          const stressed = gain * (at === 0 ? 1 : at % 2 === 0 ? 0.9 : 0.8);
          mix(left, sound, (barStart + at) * step, stressed * Math.sqrt(1 - pan));
          mix(right, sound, (barStart + at) * step, stressed * Math.sqrt(1 + pan));
        }
        barStart += bar.steps;
      }
    }
    sectionStart += stepsIn([section]);
  }
  addRoom(left, ECHOES[0]);
  addRoom(right, ECHOES[1]);
  return { channels: [left, right], loopStart };
}
