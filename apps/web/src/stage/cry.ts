// A creature's cry, from its look. The muzzle gives the voice, the body its depth, and the other parts its tune.
import { LOOK_PARTS, type LookPart } from '@monster-trainer/engine/core';
import type { Genes, Muzzle } from '../art/creature/genes.ts';
import { harmonics, noise, RATE, resonator, type Samples, synthesise, TURN } from './synthesis.ts';

interface Voice {
  /** In hertz, as are the two resonances of the mouth, which make a vowel. */
  pitch: number;
  mouth: [number, number];
  syllables: number;
  seconds: number;
  /** The octaves by which a syllable arches up in its middle. */
  arch: number;
  /** Pulses a second, for a growl, a croak or a trill. */
  flutter?: number;
  /** The share of the voice that is hiss. */
  breath?: number;
}

const VOICES: Record<Muzzle, Voice> = {
  dog: { pitch: 300, mouth: [650, 1300], syllables: 2, seconds: 0.42, arch: 0.45, breath: 0.2 },
  cat: { pitch: 520, mouth: [900, 2100], syllables: 1, seconds: 0.55, arch: 0.4 },
  horse: { pitch: 620, mouth: [850, 1900], syllables: 1, seconds: 0.7, arch: 0.3, flutter: 13, breath: 0.15 },
  snout: { pitch: 360, mouth: [480, 950], syllables: 1, seconds: 0.65, arch: 0.5 },
  button: { pitch: 640, mouth: [800, 2400], syllables: 2, seconds: 0.38, arch: 0.25 },
  smile: { pitch: 440, mouth: [500, 1100], syllables: 3, seconds: 0.5, arch: 0.2 },
  grin: { pitch: 170, mouth: [550, 1500], syllables: 2, seconds: 0.45, arch: 0.15, flutter: 32 },
  toothy: { pitch: 140, mouth: [600, 1150], syllables: 1, seconds: 0.6, arch: 0.35, flutter: 26, breath: 0.3 },
  forked: { pitch: 260, mouth: [2200, 3600], syllables: 1, seconds: 0.55, arch: 0.1, breath: 0.85 },
  jaw: { pitch: 115, mouth: [520, 1000], syllables: 1, seconds: 0.7, arch: 0.45, flutter: 21, breath: 0.35 },
  beak: { pitch: 1350, mouth: [1700, 3000], syllables: 3, seconds: 0.42, arch: 0.4 },
  hook: { pitch: 400, mouth: [450, 850], syllables: 2, seconds: 0.62, arch: 0.12, breath: 0.1 },
  bill: { pitch: 560, mouth: [1200, 2300], syllables: 2, seconds: 0.46, arch: 0.2, flutter: 55 },
  duck: { pitch: 270, mouth: [1100, 1900], syllables: 2, seconds: 0.36, arch: 0.18, flutter: 70 },
  broad: { pitch: 150, mouth: [400, 850], syllables: 1, seconds: 0.75, arch: 0.25 },
  hog: { pitch: 190, mouth: [450, 1400], syllables: 3, seconds: 0.45, arch: 0.3, flutter: 45, breath: 0.3 },
  trunk: { pitch: 420, mouth: [1200, 2000], syllables: 1, seconds: 0.65, arch: 0.35, flutter: 48 },
  shrew: { pitch: 1500, mouth: [2000, 3400], syllables: 2, seconds: 0.28, arch: 0.25 },
  buck: { pitch: 850, mouth: [1300, 2700], syllables: 4, seconds: 0.4, arch: 0.15, breath: 0.15 },
  barbel: { pitch: 280, mouth: [380, 750], syllables: 3, seconds: 0.42, arch: 0.7 },
  mandibles: { pitch: 900, mouth: [2400, 3500], syllables: 2, seconds: 0.45, arch: 0.05, flutter: 38, breath: 0.4 },
};

const HEAVY: Genes['build'][] = ['ox', 'hulk', 'potbelly', 'longneck', 'tortoise', 'beast', 'steed', 'seal', 'griffin'];
const SLIGHT: Genes['build'][] = ['puffball', 'sprite', 'weasel', 'newt', 'guppy', 'grub', 'hopper', 'bug', 'snail'];

const THROAT = [1, 0.8, 0.6, 0.5, 0.4, 0.33, 0.28, 0.24, 0.2, 0.17, 0.14, 0.12];

/** Every cry is brought to one loudness, and its peaks are rounded off below this. */
const LOUDNESS = 0.075;
const PEAK = 0.32;

/** From −1 to 1, by the value's place in its list. */
function leaning(part: LookPart, value: string): number {
  const values: readonly string[] = LOOK_PARTS[part];
  return (2 * Math.max(0, values.indexOf(value))) / (values.length - 1) - 1;
}

export interface Crier {
  genes: Genes;
  /** From 0, newly hatched, to 1. */
  age: number;
}

export function cryOf({ genes, age }: Crier, fainting = false): Samples {
  const voice = VOICES[genes.muzzle];
  const heft = (HEAVY.includes(genes.build) ? 0.35 : SLIGHT.includes(genes.build) ? -0.3 : 0) + genes.plumpness * 0.1;
  const octave = 0.3 - heft - age * 0.6 + leaning('coat', genes.palette.name) * 0.12;
  const seconds = voice.seconds * (0.85 + age * 0.3) * (fainting ? 1.35 : 1);
  const step = leaning('ears', genes.ears) * 0.3;
  const bend = fainting ? -0.9 : leaning('tail', genes.tail) * 0.45;
  const waver = (leaning('eyes', genes.eyes) + 1) * 0.025;
  const [low, high] = voice.mouth.map((pitch) =>
    resonator(pitch * 2 ** (octave / 2 + leaning('skull', genes.skull) * 0.15), 3),
  );
  const { flutter = 0, breath = 0 } = voice;
  const hiss = noise(voice.pitch);
  const brightness = Math.min(1, voice.mouth[0] / 3000);

  let [phase, air] = [0, 0];
  const samples = synthesise(seconds, (time) => {
    const through = Math.min(time / seconds, 0.9999);
    const syllable = Math.floor(through * voice.syllables);
    const swell = Math.sin(Math.PI * ((through * voice.syllables) % 1) ** 0.65);
    const tune = voice.arch * (swell - 0.5) + step * (syllable % 2) + bend * through ** 2;
    const pitch = voice.pitch * 2 ** (octave + tune + waver * Math.sin(TURN * 9 * time));
    phase += (TURN * pitch) / RATE;
    const voiced = (1 - breath) * harmonics(THROAT, pitch, phase);
    // Raw hiss is nearly all treble, so a deep voice's is dulled.
    air += (hiss() - air) * brightness;
    const throat = voiced + breath * 4 * air;
    const vowel = (low?.(throat) ?? 0) + 0.6 * (high?.(throat) ?? 0) + 0.12 * voiced;
    return vowel * swell * (flutter ? 0.6 + 0.4 * Math.sin(TURN * flutter * time) : 1);
  });
  const loudness = Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
  return samples.map((sample) => PEAK * Math.tanh((sample * LOUDNESS) / loudness / PEAK));
}
