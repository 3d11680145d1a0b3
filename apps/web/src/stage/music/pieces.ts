// The music. It plays under talk for an evening, so each long piece has a stretch in which the tune rests.
import type { InstrumentName } from './instruments.ts';
import { beat, figure, type Piece, part, type Section, tune } from './score.ts';

const waltz = (chords: string, lead: InstrumentName, melody: string): Section => [
  part(lead, 0.2, 0.15, tune(melody)),
  part('harp', 0.13, -0.4, figure(chords, 'D3', '1 5 8 10 8 5')),
  part('strings', 0.045, 0.45, figure(chords, 'G3', '3+5:6')),
  part('bass', 0.2, 0, figure(chords, 'E2', '1:4 -:2')),
];

const map: Piece = {
  stepsPerMinute: 216,
  opening: [],
  loop: [
    waltz(
      'G C G D Em C Am D',
      'flute',
      `B4:2 D5:2 G5:2 | E5:3 D5 C5:2 | D5:2 B4:2 G4:2 | A4:4 -:2 |
       B4:2 E5:2 G5:2 | G5:3 F#5 E5:2 | C5:2 E5:2 C5:2 | A4:4 -:2`,
    ),
    waltz(
      'G C G Em C D G G',
      'flute',
      `B4:2 D5:2 G5:2 | E5:3 F#5 G5:2 | B5:3 A5 G5:2 | E5:4 -:2 |
       E5:2 G5:2 E5:2 | D5:3 C5 A4:2 | G4:6 | -:6`,
    ),
    waltz(
      'Em Bm C G Am Em C D',
      'bell',
      `G5 F#5 E5:2 B4:2 | D5:4 B4:2 | E5 D5 C5:2 G4:2 | B4:4 -:2 |
       A4:2 C5:2 E5:2 | G5:3 F#5 E5:2 | E5:2 C5:2 E5:2 | F#5:2 A5:2 -:2`,
    ),
    waltz('C G Am Em C G Am D', 'bell', '-:4 G5:2 | D5:6 | -:6 | -:6 | -:4 E5:2 | B4:6 | -:6 | -:4 A4:2'),
  ],
};

const walk = (chords: string, lead: InstrumentName, melody: string): Section => [
  part(lead, 0.19, 0.2, tune(melody)),
  part('banjo', 0.14, -0.45, figure(chords, 'G3', '1 5 8 1 5 8 3 5')),
  part('bass', 0.24, 0, figure(chords, 'E2', '1:3 - 5:2 -:2')),
  part('shaker', 0.06, 0.55, beat(chords, '- x - x - x x x')),
  part('drum', 0.16, 0, beat(chords, 'x -:3 x -:3')),
];

const trail: Piece = {
  stepsPerMinute: 208,
  opening: [],
  loop: [
    walk(
      'D C G D D C G A',
      'reed',
      `D4:2 F#4 A4 D5:3 A4 | C5:2 G4 E4 G4:4 | B4:2 D5 B4 G4:2 A4 B4 | A4:6 -:2 |
       D4:2 F#4 A4 D5:3 E5 | E5:2 C5 G4 C5:4 | D5:2 B4 G4 B4:2 D5:2 | E5:6 -:2`,
    ),
    walk(
      'Bm G D A Bm G C D',
      'flute',
      `F#5:3 E5 D5:2 B4:2 | D5:3 E5 D5:2 B4:2 | A4:2 D5:2 F#5:2 A5:2 | E5:6 -:2 |
       F#5:3 E5 D5:2 F#5:2 | G5:3 F#5 D5:2 B4:2 | C5:2 E5:2 G5:2 E5:2 | D5:6 -:2`,
    ),
    walk('G D C D G D C A', 'bell', '-:4 D5:2 B4:2 | A4:8 | -:8 | -:8 | -:4 G5:2 D5:2 | F#5:8 | -:8 | -:8'),
  ],
};

const charge = (chords: string, lead: InstrumentName, melody: string): Section => [
  part(lead, 0.18, 0.15, tune(melody)),
  part('banjo', 0.085, -0.5, figure(chords, 'A3', '1+5 - 3 1+5 - 3 1+5 3')),
  part('bass', 0.19, 0, figure(chords, 'E2', '1 1 8 1 1 8 1 5')),
  part('drum', 0.22, 0, beat(chords, 'x -:2 x x -:3')),
  part('snare', 0.12, 0.1, beat(chords, '-:2 x -:3 x -')),
  part('shaker', 0.05, 0.55, beat(chords, 'x x x x x x x x')),
];

const battle: Piece = {
  stepsPerMinute: 296,
  opening: [
    [
      part('brass', 0.13, 0, tune('B3+E4 B3+E4 - B3+E4 - C4+F4:2 - | B3+F#4:6 -:2')),
      part('bass', 0.2, 0, tune('E2 E2 - E2 - F2:2 - | B2:6 -:2')),
      part('snare', 0.12, 0.1, tune('-:8 | -:4 C4 C4 C4:0.5 C4:0.5 C4:0.5 C4:0.5')),
    ],
  ],
  loop: [
    charge(
      'Em Em C D Em Em C B',
      'brass',
      `E4:3 G4:3 B4:2 | A4 G4 F#4 G4 E4:3 - | E4:3 G4:3 C5:2 | B4 A4 G4 A4 F#4:3 - |
       E4:3 G4:3 B4:2 | E5:3 D5 B4:3 - | C5:2 B4 A4 G4:2 E4:2 | F#4:3 D#4 F#4:3 -`,
    ),
    charge(
      'Am Am Em Em C D B B',
      'reed',
      `A4 C5 E5:4 D5 C5 | E5:3 C5 A4:3 - | G4 B4 E5:4 D5 B4 | G5:3 F#5 E5:3 - |
       E5:3 G5:3 E5:2 | F#5:3 A5:3 F#5:2 | F#5:2 D#5:2 B4:2 D#5:2 | F#5:6 -:2`,
    ),
    charge(
      'Em D C B Em D C B',
      'bell',
      'B5:3 G5:3 E5:2 | A5:8 | -:8 | -:8 | B5:3 G5:3 E5:2 | F#5:8 | -:8 | -:4 B4:2 D#5:2',
    ),
  ],
};

const march = (chords: string, lead: InstrumentName, melody: string): Section => [
  part(lead, 0.19, 0.15, tune(melody)),
  part('harp', 0.085, -0.45, figure(chords, 'G3', '-:2 1+3+5:2 -:2 1+3+5:2')),
  part('bass', 0.22, 0, figure(chords, 'E2', '1:2 -:2 5:2 -:2')),
  part('snare', 0.06, 0.3, beat(chords, 'x - x:0.5 x:0.5 x x - x -')),
];

const victory: Piece = {
  stepsPerMinute: 232,
  opening: [
    [
      part('brass', 0.19, 0.15, tune('G4 G4:0.5 G4:0.5 C5 E5 G5:3 E5 | F5 E5 D5 B4 C5:4')),
      part('brass', 0.09, -0.35, tune('E4 E4:0.5 E4:0.5 G4 C5 E5:3 C5 | A4 G4 F4 D4 E4:4')),
      part('bass', 0.22, 0, tune('C3:4 C3:4 | F2:2 G2:2 C3:4')),
    ],
  ],
  loop: [
    march(
      'C F C G C F G C',
      'brass',
      `E4:2 G4:2 C5:3 B4 | A4:2 C5:2 F5:3 - | E5:2 C5 D5 E5:2 G4:2 | D5:6 -:2 |
       E5:3 D5 C5:2 G4:2 | A4:2 C5 D5 F5:2 A4:2 | B4:2 D5:2 G5:2 B4:2 | C5:6 -:2`,
    ),
    march(
      'F C Dm Am F C Dm G',
      'flute',
      `A5:3 G5 F5:2 C5:2 | E5:2 G5:2 E5:3 - | F5:3 E5 D5:2 A4:2 | C5:2 E5:2 C5:3 - |
       A4:2 C5:2 F5:2 A5:2 | G5:3 E5 C5:3 - | D5:2 F5:2 A5:2 F5:2 | G5:6 -:2`,
    ),
  ],
};

export const PIECES = { map, trail, battle, victory };

export type PieceName = keyof typeof PIECES;
