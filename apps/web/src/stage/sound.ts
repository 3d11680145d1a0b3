// Sound effects, synthesised so that there is nothing to download.
import { runningAudio } from './audio.ts';

/** A tone, or with the wave 'noise' a hiss around its pitch. Times are in seconds, pitches in hertz. */
interface Note {
  wave: 'sine' | 'triangle' | 'noise';
  at: number;
  lasts: number;
  pitch: number;
  slide?: number;
  gain: number;
}

const fromMiddleC = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

const tune = (wave: Note['wave'], gap: number, lasts: number, gain: number, ...semitones: number[]): Note[] =>
  semitones.map((step, index) => ({ wave, at: index * gap, lasts, pitch: fromMiddleC(step), gain }));

const slide = (wave: Note['wave'], pitch: number, to: number, lasts: number, gain: number, at = 0): Note[] => [
  { wave, at, lasts, pitch, slide: to, gain },
];

const taps = (pitch: number, gain: number, ...times: number[]): Note[] =>
  times.map((at, index) => ({ wave: 'noise', at, lasts: 0.045, pitch: pitch * (1 + (index % 3) * 0.22), gain }));

const SOUNDS = {
  chime: [...tune('sine', 0.13, 0.9, 0.3, 19, 24), ...tune('sine', 0.13, 0.35, 0.05, 31, 36)],
  pop: slide('sine', 420, 880, 0.09, 0.3),
  fanfare: [
    ...tune('triangle', 0.14, 0.3, 0.3, 7, 12, 16, 19, 16),
    ...tune('triangle', 0, 1.5, 0.16, 0, 16, 19, 24).map((note) => ({ ...note, at: 0.74 })),
  ],
  deal: taps(2600, 0.25, ...Array.from({ length: 15 }, (_, index) => index * 0.08)),
  dice: taps(1700, 0.5, 0, 0.05, 0.12, 0.16, 0.24, 0.29),
  hop: slide('sine', 330, 190, 0.08, 0.3),
  coins: tune('sine', 0.07, 0.3, 0.16, 23, 28),
  good: tune('triangle', 0.08, 0.25, 0.2, 12, 16, 19),
  bad: tune('triangle', 0.14, 0.28, 0.2, 3, -1),
  battle: tune('triangle', 0.09, 0.22, 0.26, -5, -5, 2, 7),
  hit: [...slide('sine', 170, 55, 0.2, 0.7), ...slide('noise', 1100, 350, 0.12, 0.6)],
  block: [...slide('triangle', 880, 820, 0.12, 0.16), ...taps(3200, 0.3, 0)],
  whoosh: slide('noise', 450, 2200, 0.3, 0.45),
  special: tune('sine', 0.045, 0.28, 0.15, 14, 21, 18, 26, 23, 30),
  faint: [...slide('sine', 170, 55, 0.2, 0.7), ...slide('triangle', 420, 90, 0.55, 0.26, 0.1)],
  clash: [...slide('sine', 170, 55, 0.2, 0.7), ...tune('triangle', 0, 0.3, 0.12, 25, 31), ...taps(3200, 0.4, 0)],
  lullaby: tune('sine', 0.22, 0.6, 0.18, 16, 12, 7),
  roar: [...slide('triangle', 90, 190, 0.3, 0.35), ...slide('noise', 300, 900, 0.3, 0.4)],
  herald: [...tune('triangle', 0.16, 0.35, 0.22, 7, 7, 14), ...tune('sine', 0.16, 0.9, 0.1, -5, -5, 2, 19)],
  rankUp: tune('triangle', 0.085, 0.45, 0.22, 12, 16, 19, 24, 28),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.45;
const SILENT = 0.0001;

let noise: AudioBuffer | undefined;

function secondOfNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return buffer;
}

function sourceOf(context: AudioContext, wave: Note['wave']) {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source as AudioNode, pitch: source.frequency };
  }
  noise ??= secondOfNoise(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = source.connect(new BiquadFilterNode(context, { type: 'bandpass', Q: 2 })) as BiquadFilterNode;
  return { source, output: filter as AudioNode, pitch: filter.frequency };
}

function playNote(context: AudioContext, note: Note): void {
  const start = context.currentTime + note.at;
  const end = start + note.lasts;
  const { source, output, pitch } = sourceOf(context, note.wave);
  pitch.setValueAtTime(note.pitch, start).exponentialRampToValueAtTime(note.slide ?? note.pitch, end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(note.gain * VOLUME, start + 0.008)
    .exponentialRampToValueAtTime(SILENT, end);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

export function playSound(name: SoundName, delayMs = 0): void {
  const context = runningAudio();
  if (!context) return;
  for (const note of SOUNDS[name]) playNote(context, { ...note, at: note.at + delayMs / 1000 });
}
