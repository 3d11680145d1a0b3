import { describe, expect, test } from 'vitest';
import { RATE } from '../synthesis.ts';
import { PIECES } from './pieces.ts';
import { render } from './render.ts';
import { figure, tune } from './score.ts';

const decibels = (level) => 20 * Math.log10(level);
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const loudnessOf = (samples) => decibels(Math.sqrt(samples.reduce((sum, one) => sum + one * one, 0) / samples.length));

/** The most by which a second of playback after the jump differs from the band's playing on without one. */
function seamOf(piece, { channels, loopStart }) {
  const unbroken = render(piece, 5).channels;
  return Math.max(
    ...channels.map((channel, side) =>
      peakOf(
        channel.slice(loopStart, loopStart + RATE).map((heard, at) => heard - unbroken[side][channel.length + at]),
      ),
    ),
  );
}

test('a tune names its notes, rests and chords, and a figure follows its chords', () => {
  expect(tune('A4:2 - C4+Eb4 | F#5:4')).toEqual([
    {
      steps: 4,
      notes: [
        { at: 0, steps: 2, key: 69 },
        { at: 3, steps: 1, key: 60 },
        { at: 3, steps: 1, key: 63 },
      ],
    },
    { steps: 4, notes: [{ at: 0, steps: 4, key: 78 }] },
  ]);
  expect(figure('C Am', 'G3', '1 3 5').map(({ notes }) => notes.map(({ key }) => key))).toEqual([
    [60, 64, 67],
    [57, 60, 64],
  ]);
});

describe.each(Object.entries(PIECES))('the music for %s', (_, piece) => {
  const recording = render(piece);

  test('has bars of one length, and as many in every part', () => {
    const sections = [...piece.opening, ...piece.loop];
    expect(new Set(sections.flat().flatMap(({ bars }) => bars.map(({ steps }) => steps))).size).toBe(1);
    for (const section of sections) expect(new Set(section.map(({ bars }) => bars.length)).size).toBe(1);
  });

  test('leaves room for the sound effects, and is about as loud as the other pieces', () => {
    for (const channel of recording.channels) {
      expect(decibels(peakOf(channel))).toBeLessThan(-2);
      expect(loudnessOf(channel)).toBeGreaterThan(-20);
      expect(loudnessOf(channel)).toBeLessThan(-16);
    }
  });

  test('starts from silence, and has no second that is silent or startling', () => {
    for (const channel of recording.channels) {
      expect(channel[0]).toBeCloseTo(0, 4);
      for (let at = 0; at + RATE <= channel.length; at += RATE) {
        const second = loudnessOf(channel.subarray(at, at + RATE));
        expect(second).toBeGreaterThan(-28);
        expect(second).toBeLessThan(-12);
      }
    }
  });

  test('loops after half a minute or more, with no seam', () => {
    expect((recording.channels[0].length - recording.loopStart) / RATE).toBeGreaterThan(30);
    expect(decibels(seamOf(piece, recording))).toBeLessThan(-70);
  });
});

test('a loop that is cut at the bar line has a seam, which that measure finds', () => {
  expect(decibels(seamOf(PIECES.victory, render(PIECES.victory, 0)))).toBeGreaterThan(-40);
});
