// How a piece is written down. Time is counted in steps, which are quavers, and pitch in MIDI note numbers.
import type { InstrumentName } from './instruments.ts';

export interface Note {
  at: number;
  steps: number;
  key: number;
}

export interface Part {
  instrument: InstrumentName;
  gain: number;
  /** From −1, the left, to 1. */
  pan: number;
  bars: Bar[];
}

/** Its notes are timed from its own start. */
export interface Bar {
  steps: number;
  notes: Note[];
}

/** Parts that play together. Each has the same number of bars. */
export type Section = Part[];

export interface Piece {
  stepsPerMinute: number;
  /** Played once. */
  opening: Section[];
  loop: Section[];
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

function keyOf(name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`${name} is not a note`);
  return semitone + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0) + 12 * (Number(octave) + 1);
}

/** Words such as `G4:3`, which lasts three steps. A word lasts one unless it says, `-` is a rest, and `+` joins a chord. */
function barOf(text: string, pitchOf: (name: string) => number): Bar {
  const bar: Bar = { steps: 0, notes: [] };
  for (const word of text.trim().split(/\s+/)) {
    const [names = '', length = '1'] = word.split(':');
    const steps = Number(length);
    if (names !== '-')
      bar.notes.push(...names.split('+').map((name) => ({ at: bar.steps, steps, key: pitchOf(name) })));
    bar.steps += steps;
  }
  return bar;
}

/** A melody, with `|` between its bars. */
export const tune = (text: string): Bar[] => text.split('|').map((bar) => barOf(bar, keyOf));

/**
 * One bar's figure, played on each of the chords. Its notes are degrees of the chord (1, 3, 5, 8 and 10), whose root is
 * taken from the octave that begins at `lowest`.
 */
export function figure(chords: string, lowest: string, pattern: string): Bar[] {
  const floor = keyOf(lowest);
  return chords.split(' ').map((chord) => {
    const third = chord.endsWith('m') ? 3 : 4;
    const root = floor + ((keyOf(`${chord.replace(/m$/, '')}9`) - floor) % 12);
    const degrees: Record<string, number> = { 1: 0, 3: third, 5: 7, 8: 12, 10: 12 + third };
    return barOf(pattern, (degree) => {
      const above = degrees[degree];
      if (above === undefined) throw new Error(`${degree} is not a degree of a chord`);
      return root + above;
    });
  });
}

/** A drum's bar, once for each of the chords. An `x` is a stroke. */
export const beat = (chords: string, pattern: string): Bar[] => chords.split(' ').map(() => barOf(pattern, () => 0));

export const part = (instrument: InstrumentName, gain: number, pan: number, bars: Bar[]): Part => ({
  instrument,
  gain,
  pan,
  bars,
});
