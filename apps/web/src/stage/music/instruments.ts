// The band. An instrument turns a pitch, in hertz, and the seconds for which it is held into one note.
import { HIGHEST_PITCH, harmonics, noise, RATE, resonator, type Samples, synthesise, TURN } from '../synthesis.ts';

export type Instrument = (pitch: number, held: number) => Samples;

interface Breath {
  strengths: number[];
  /** Seconds to speak, and to fall silent once let go. */
  attack: number;
  release: number;
  /** As a share of the pitch. */
  vibrato: number;
}

const blown =
  ({ strengths, attack, release, vibrato }: Breath): Instrument =>
  (pitch, held) => {
    let phase = 0;
    return synthesise(held + release, (time) => {
      // A player starts a note straight, and lets it waver as it goes on.
      phase += ((TURN * pitch) / RATE) * (1 + vibrato * Math.min(1, time * 2.5) * Math.sin(TURN * 5.3 * time));
      const loudness = Math.min(1, time / attack, (held + release - time) / release) * (0.75 + 0.25 / (1 + time * 4));
      return loudness * harmonics(strengths, pitch, phase);
    });
  };

/** Each partial is a multiple of the pitch, its strength, and the seconds in which it falls to about a third. */
const struck =
  (partials: [multiple: number, strength: number, decay: number][], ringsOn: number): Instrument =>
  (pitch, held) => {
    const heard = partials.filter(([multiple]) => multiple * pitch < HIGHEST_PITCH);
    return synthesise(held + ringsOn, (time) => {
      let sum = 0;
      for (const [multiple, strength, decay] of heard)
        sum += strength * Math.exp(-time / decay) * Math.sin(TURN * pitch * multiple * time);
      return sum * Math.min(1, (held + ringsOn - time) / ringsOn);
    });
  };

const shaken =
  (pitch: number, decay: number, thump: number): Instrument =>
  () => {
    const [hiss, band] = [noise(pitch), resonator(pitch, 0.8)];
    return synthesise(
      decay * 6,
      (time) => Math.exp(-time / decay) * (2 * band(hiss()) + thump * Math.sin(TURN * 185 * time)),
    );
  };

export const INSTRUMENTS = {
  flute: blown({ strengths: [0.85, 0.2, 0.09, 0.02], attack: 0.045, release: 0.12, vibrato: 0.004 }),
  reed: blown({ strengths: [0.7, 0.06, 0.33, 0.05, 0.14, 0.02, 0.05], attack: 0.03, release: 0.08, vibrato: 0.003 }),
  brass: blown({ strengths: [0.55, 0.42, 0.3, 0.19, 0.11, 0.06, 0.03], attack: 0.022, release: 0.07, vibrato: 0.003 }),
  strings: blown({ strengths: [0.6, 0.28, 0.14, 0.07], attack: 0.3, release: 0.45, vibrato: 0.002 }),
  harp: struck(
    [
      [1, 0.75, 0.55],
      [2, 0.3, 0.28],
      [3, 0.14, 0.15],
      [4, 0.06, 0.08],
    ],
    0.6,
  ),
  banjo: struck(
    [
      [1, 0.55, 0.22],
      [2, 0.4, 0.14],
      [3, 0.28, 0.09],
      [5, 0.16, 0.05],
      [7, 0.08, 0.03],
    ],
    0.15,
  ),
  bell: struck(
    [
      [1, 0.85, 0.6],
      [4, 0.2, 0.12],
      [9.2, 0.05, 0.03],
    ],
    0.7,
  ),
  // A phone's speaker plays little under 300 Hz, so the bass is heard there by its harmonics.
  bass: struck(
    [
      [1, 0.7, 0.6],
      [2, 0.38, 0.35],
      [3, 0.2, 0.2],
      [4, 0.1, 0.12],
    ],
    0.06,
  ),
  drum: () =>
    synthesise(0.3, (time) => Math.exp(-time / 0.06) * Math.sin(TURN * (52 * time + 3 * (1 - Math.exp(-time * 40))))),
  snare: shaken(2300, 0.04, 0.45),
  shaker: shaken(6800, 0.018, 0),
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
