// Each body plan's own way to attack, flinch, guard, faint and cheer, as keyframes.
import { Easing } from '@tweenjs/tween.js';
import type { Plan } from '../../art/creature/bodies.ts';
import type { Keyframe, Posture } from './pose.ts';

/** The share of an attack at which it lands. */
export const CONTACT = 0.5;

export interface Repertoire {
  /** Its `advance` is 1 at `CONTACT`. */
  attack: Keyframe[];
  flinch: Keyframe[];
  guard: Partial<Posture>;
  /** How it gathers itself to attack from afar. */
  rear: Partial<Posture>;
  /** It stays as the last keyframe leaves it. */
  faint: Keyframe[];
  cheer: Keyframe[];
}

const { In: FASTER, Out: SLOWER } = Easing.Quadratic;
const TURN = Math.PI * 2;

/** It climbs, and dives talons first. */
const flying: Repertoire = {
  attack: [
    [0.08, { squash: 0.12, wings: 0.6 }],
    [
      0.32,
      { advance: -0.05, lift: 0.36, lean: -0.15, wings: 0.2, flutter: 0.6, forelegs: -0.4, hindlegs: -0.4 },
      SLOWER,
    ],
    [
      CONTACT,
      { advance: 1, lift: 0.1, spin: 0.55, wings: 0.7, forelegs: 1, hindlegs: 1, tail: 0.4, blur: 0.5 },
      FASTER,
    ],
    [0.72, { advance: 0.55, lift: 0.28, spin: -0.3, flutter: 0.6, forelegs: 0.5, hindlegs: 0.5 }, SLOWER],
    [1, {}],
  ],
  flinch: [
    [0.3, { advance: -0.15, lift: 0.2, spin: -0.65, wings: -0.5, head: -0.3, forelegs: 0.6, hindlegs: 0.6 }, SLOWER],
    [0.65, { advance: -0.08, lift: 0.12, spin: 0.12, flutter: 0.7 }],
    [1, {}],
  ],
  guard: { advance: -0.03, lift: 0.05, lean: -0.16, wings: -0.75, head: 0.35, tail: -0.3, forelegs: 0.4 },
  rear: { lift: 0.16, lean: -0.2, wings: 0.4, flutter: 0.5, head: -0.25 },
  faint: [
    [0.3, { advance: -0.1, lift: 0.32, spin: -1.2, flutter: 0.7 }, SLOWER],
    [0.72, { spin: -TURN, squash: 0.22, wings: 0.7 }, FASTER],
    [1, { spin: -TURN, lean: 0.12, wings: -0.2, head: 0.3 }],
  ],
  cheer: [
    [0.25, { lift: 0.24, flutter: 0.7, head: -0.25 }, SLOWER],
    [0.7, { lift: 0.28, spin: -TURN, flutter: 0.5, tail: 0.3 }],
    [0.85, { lift: 0.12, spin: -TURN, wings: 0.6, head: -0.3 }],
    [1, { spin: -TURN }],
  ],
};

/** It flattens itself, and is suddenly there. */
const stealthy: Repertoire = {
  attack: [
    [0.2, { advance: -0.12, squash: 0.26, head: 0.2, tail: 0.5, wag: 0.25, forelegs: 0.4, hindlegs: 0.4 }],
    [0.36, { advance: -0.15, squash: 0.3, head: 0.2, tail: 0.6, forelegs: 0.4, hindlegs: 0.4 }],
    [
      CONTACT,
      { advance: 1, lift: 0.08, lean: -0.1, squash: 0.14, forelegs: 1.3, hindlegs: -1, arms: 1, tail: -0.4, blur: 1 },
      FASTER,
    ],
    [0.62, { advance: 1.05, lean: 0.12, forelegs: -0.3, arms: -0.5, head: 0.3, blur: 0.3 }, SLOWER],
    [0.82, { advance: 0.25, squash: 0.18, run: 0.6, tail: 0.3 }],
    [1, {}],
  ],
  flinch: [
    [0.2, { advance: -0.1, lift: 0.17, squash: -0.22, tail: 0.8, head: -0.2, forelegs: 0.5, hindlegs: -0.5 }, SLOWER],
    [0.55, { advance: -0.16, squash: 0.24, tail: -0.4, head: 0.3 }, FASTER],
    [1, {}],
  ],
  guard: { advance: -0.08, squash: 0.26, head: 0.2, tail: 0.65, forelegs: 0.5, hindlegs: 0.5 },
  rear: { squash: 0.16, lean: 0.12, tail: 0.8, wag: 0.3, head: -0.3 },
  faint: [
    [0.25, { advance: -0.1, lean: -0.25, head: -0.4, run: 0.5 }, SLOWER],
    [0.55, { advance: -0.03, lean: 0.18, head: 0.3, run: 0.4, tail: 0.5 }],
    [1, { squash: 0.08, head: 0.2, forelegs: 1.1, hindlegs: -1.1, arms: 0.5, tail: -0.2 }, Easing.Bounce.Out],
  ],
  cheer: [
    [0.2, { lean: 0.16, squash: 0.14, forelegs: 0.8, tail: 0.7, wag: 0.3 }],
    [0.45, { lean: -0.38, squash: -0.12, head: -0.55, forelegs: 0.5, arms: 0.9, tail: 0.5, wag: 0.4 }],
    [0.8, { lean: -0.34, squash: -0.1, head: -0.65, forelegs: 0.7, arms: 1, tail: 0.5, wag: 0.4 }],
    [1, {}],
  ],
};

/** It rears, and comes down with all its weight. */
const lumbering: Repertoire = {
  attack: [
    [0.16, { advance: 0.15, lean: 0.06, run: 0.5, head: 0.2 }],
    [0.38, { advance: 0.6, lift: 0.12, lean: -0.55, squash: -0.1, forelegs: 0.9, arms: 1.6, head: -0.35, tail: -0.2 }],
    [CONTACT, { advance: 1, lean: 0.2, squash: 0.24, forelegs: 0.3, arms: -0.2, head: 0.45, tail: 0.6 }, FASTER],
    [0.66, { advance: 0.95, lean: 0.08, squash: 0.08, head: 0.3 }],
    [0.85, { advance: 0.35, run: 0.5 }],
    [1, {}],
  ],
  flinch: [
    [0.15, { advance: -0.04, lean: -0.14, squash: 0.1, head: -0.5, arms: 0.5, tail: 0.4 }, SLOWER],
    [0.45, { advance: -0.06, lean: 0.07, head: 0.35, squash: -0.04 }],
    [0.7, { advance: -0.03, lean: -0.04, head: -0.2 }],
    [1, {}],
  ],
  guard: { lean: 0.12, squash: 0.12, head: 0.55, arms: 1, forelegs: 0.35, hindlegs: -0.45, tail: -0.3 },
  rear: { lean: -0.36, squash: -0.08, forelegs: 0.7, arms: 1.3, head: -0.4 },
  faint: [
    [0.25, { lean: -0.3, head: -0.4, arms: 0.8 }, SLOWER],
    [0.5, { lean: -0.38, squash: -0.06, head: -0.2, arms: 1.1, forelegs: 0.6 }],
    [0.7, { lean: 0.3, squash: 0.32, head: 0.5, hindlegs: -0.8, tail: 0.7 }, FASTER],
    [1, { lean: 0.16, head: 0.2, forelegs: 0.6, hindlegs: -0.8, arms: -0.4 }, Easing.Bounce.Out],
  ],
  cheer: [
    [0.2, { lean: -0.36, forelegs: 0.8, arms: 1.6, head: -0.45, tail: 0.3 }],
    [0.35, { squash: 0.18, head: 0.2, tail: 0.6 }, FASTER],
    [0.62, { lean: -0.44, lift: 0.05, forelegs: 1, arms: 1.9, head: -0.55, wag: 0.3 }],
    [0.78, { squash: 0.2, head: 0.2, tail: 0.6 }, FASTER],
    [1, {}],
  ],
};

/** It leaps as if out of water, and turns over to slap with its tail. */
const amphibious: Repertoire = {
  attack: [
    [0.14, { advance: -0.06, squash: 0.28, tail: 0.5, hindlegs: 0.4 }],
    [0.32, { advance: 0.45, lift: 0.32, spin: 1.3, squash: -0.12, hindlegs: -1, arms: -0.5, tail: -0.6 }, FASTER],
    [CONTACT, { advance: 1, lift: 0.14, spin: 4, tail: 0.9, hindlegs: -0.8, arms: 0.6 }, Easing.Linear.None],
    [0.74, { advance: 0.6, spin: TURN, squash: 0.26, wag: 0.4 }, SLOWER],
    [0.87, { advance: 0.28, spin: TURN, lift: 0.1, squash: -0.1, wag: 0.4 }],
    [1, { spin: TURN }],
  ],
  flinch: [
    [0.15, { advance: -0.09, squash: -0.3, lean: -0.2, tail: 0.6, arms: 0.7 }, SLOWER],
    [0.38, { advance: -0.12, squash: 0.3, wag: 0.5 }],
    [0.6, { advance: -0.07, squash: -0.15, wag: 0.4 }],
    [0.8, { advance: -0.02, squash: 0.1 }],
    [1, {}],
  ],
  guard: { advance: -0.03, lean: -0.22, squash: -0.13, head: -0.15, arms: 0.8, forelegs: 0.5, tail: 0.6 },
  rear: { lean: -0.25, squash: -0.2, head: -0.45, tail: 0.5, arms: -0.5 },
  faint: [
    [0.35, { advance: -0.08, lift: 0.24, spin: -1.7, wag: 0.6, run: 0.6 }, SLOWER],
    [0.65, { spin: -Math.PI, squash: 0.32, wag: 0.6, run: 0.6 }, FASTER],
    [0.8, { spin: -Math.PI, lift: 0.05, wag: 0.4 }],
    [1, { spin: -Math.PI, squash: 0.06, forelegs: 0.3, hindlegs: -0.3 }],
  ],
  cheer: [
    [0.12, { squash: 0.26 }],
    [0.3, { lift: 0.24, spin: -0.45, squash: -0.18, arms: 1, hindlegs: -0.9, wag: 0.6 }, SLOWER],
    [0.48, { squash: 0.26, arms: -0.4 }, FASTER],
    [0.68, { lift: 0.28, spin: 0.45, squash: -0.18, arms: 1, hindlegs: -0.9, wag: 0.6 }, SLOWER],
    [0.86, { squash: 0.22, arms: -0.4 }, FASTER],
    [1, {}],
  ],
};

/** It goes under, and bursts up at its enemy's feet. */
const digging: Repertoire = {
  attack: [
    [0.08, { lift: 0.06, lean: 0.35, arms: 0.9, head: 0.4 }],
    [0.2, { advance: 0.05, sunk: 1, lean: 0.3, run: 0.8 }, FASTER],
    [0.41, { advance: 0.95, sunk: 1 }],
    [
      CONTACT,
      { advance: 1, lift: 0.16, lean: -0.15, squash: -0.2, arms: 1.5, forelegs: 1.2, head: -0.4, tail: -0.4 },
      SLOWER,
    ],
    [0.7, { advance: 0.6, lift: 0.22, spin: -0.35, arms: 0.8, forelegs: 0.5 }],
    [0.9, { advance: 0.05, squash: 0.16 }, FASTER],
    [1, {}],
  ],
  flinch: [
    [0.18, { advance: -0.07, lean: -0.3, arms: 1.1, forelegs: 0.7, head: -0.35 }, SLOWER],
    [0.5, { advance: -0.07, sunk: 0.3, arms: 1.2, head: 0.3 }],
    [1, {}, Easing.Back.Out],
  ],
  guard: { sunk: 0.22, arms: 1.1, forelegs: 0.6, head: 0.2 },
  rear: { lean: 0.25, sunk: 0.1, run: 0.8, tail: 0.6, head: 0.3 },
  faint: [
    [0.2, { lift: 0.1, lean: -0.3, arms: 1.2, head: -0.4 }, SLOWER],
    [0.45, { lean: 0.2, sunk: 0.08, run: 0.7 }],
    [0.7, { lean: -0.15, sunk: 0.14, run: 0.4 }],
    [1, { sunk: 0.16, arms: 0.6, head: 0.25 }],
  ],
  cheer: [
    [0.18, { sunk: 1, run: 0.6 }],
    [0.42, { lift: 0.28, squash: -0.16, arms: 1.6, forelegs: 1, head: -0.35, wag: 0.4 }, SLOWER],
    [0.62, { squash: 0.16, arms: 0.3 }, FASTER],
    [0.8, { lift: 0.07, lean: -0.18, arms: 1.4, forelegs: 0.8, run: 0.5, wag: 0.4 }],
    [1, {}],
  ],
};

/** It paws the ground, and charges head down. */
const plain: Repertoire = {
  attack: [
    [0.22, { advance: -0.14, lean: -0.14, run: 0.5, head: -0.25, arms: -0.7, tail: 0.4 }],
    [CONTACT, { advance: 1, lean: 0.3, run: 0.9, head: 0.5, arms: 1.1, wings: -0.4, tail: -0.2 }, FASTER],
    [0.7, { advance: 0.6, lift: 0.13, lean: -0.2, head: -0.3, forelegs: 0.5, tail: 0.4 }, SLOWER],
    [1, {}],
  ],
  flinch: [
    [0.25, { advance: -0.15, lean: -0.34, head: -0.4, arms: 0.8, forelegs: 0.6, tail: -0.4, wings: 0.4 }, SLOWER],
    [0.6, { advance: -0.1, squash: 0.1, head: 0.2, run: 0.5 }],
    [1, {}],
  ],
  guard: { advance: -0.04, lean: -0.1, squash: 0.16, head: 0.4, arms: 0.9, forelegs: 0.4, tail: -0.5, wings: 0.5 },
  rear: { lean: -0.22, squash: -0.1, head: -0.35, arms: 1, forelegs: 0.4, tail: 0.4, wings: 0.4 },
  faint: [
    [0.35, { advance: -0.12, lift: 0.2, lean: -0.6, arms: 1, forelegs: 0.8, head: -0.4 }, SLOWER],
    [0.65, { advance: -0.04, lean: -0.2, squash: 0.28, forelegs: 0.9, hindlegs: 0.9 }, FASTER],
    [1, { lean: -0.12, forelegs: 0.8, hindlegs: 0.8, arms: -0.3, head: 0.35 }],
  ],
  cheer: [
    [0.2, { lift: 0.16, lean: -0.18, arms: 1.4, forelegs: 0.7, head: -0.3, wag: 0.5, flutter: 0.4 }, SLOWER],
    [0.4, { squash: 0.12, wag: 0.5 }, FASTER],
    [0.62, { lift: 0.2, lean: 0.14, arms: 1.4, hindlegs: -0.7, head: -0.3, wag: 0.5, flutter: 0.4 }, SLOWER],
    [0.82, { squash: 0.12, wag: 0.5 }, FASTER],
    [1, {}],
  ],
};

export const REPERTOIRES: Record<Plan, Repertoire> = { flying, stealthy, lumbering, amphibious, digging, plain };
