// What each form starts from, and what is saved of it.
import { tidy } from '@monster-trainer/engine/core';
import {
  type Approach,
  BODIES,
  type Bodies,
  type Ending,
  LANDS,
  type Made,
  type MadeKind,
  type Result,
  type Scene,
} from '@monster-trainer/engine/ichi';
import { LIMITS, TRAITS } from '@monster-trainer/engine/ichi/packs';

const anyLook = (): number => Math.floor(Math.random() * LIMITS.look);

export const newId = (): string => `made-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

export const blankResult = (): Result => ({ text: '', effects: [] });
export const blankApproach = (): Approach => ({ label: '', success: blankResult() });
export const blankScene = (): Scene => ({ title: '', text: '', approaches: [blankApproach()] });
export const blankEnding = (): Ending => ({ name: '', text: '', won: true, effects: [] });

const sceneThat = (...effects: Result['effects']): Scene => ({
  ...blankScene(),
  approaches: [{ label: '', success: { text: '', effects } }],
});

const BLANKS: { [Kind in MadeKind]: () => Bodies[Kind] } = {
  place: () => ({ name: '', about: '', depths: 2, species: [], secret: '', scene: null }),
  character: () => ({
    name: '',
    role: 'wanderer',
    about: '',
    look: anyLook(),
    line: '',
    scenes: [sceneThat({ is: 'friend' })],
  }),
  species: () => ({
    name: '',
    about: '',
    types: ['fire'],
    stats: { hd: 2, stamina: 2, fd: 2 },
    move: 'hotIron',
    trait: TRAITS.hotToHandle,
    tags: [],
    lands: [...LANDS],
    stage: 1,
    evolvesTo: null,
    rare: false,
    starter: false,
    body: BODIES[anyLook() % BODIES.length] ?? BODIES[0],
    look: anyLook(),
  }),
  move: () => ({ name: '', about: '', type: 'normal', tags: [], kind: 'physical', power: 1, effects: [] }),
  item: () => ({ name: '', about: '', tag: null, price: 200, sold: true, found: true }),
  scene: () => ({ ...blankScene(), kind: 'obstacle', where: [...LANDS] }),
  quest: () => ({
    title: '',
    text: '',
    giver: '',
    look: anyLook(),
    single: true,
    months: 3,
    scene: sceneThat({ is: 'ending', ending: 0 }),
    endings: [{ ...blankEnding(), effects: [{ is: 'helped' }] }],
  }),
};

export const blankOf = (kind: MadeKind): Made => ({ kind, body: BLANKS[kind]() }) as Made;

/** A draft keeps the failure of an approach that has lost its check, in case the check comes back. */
export const tidied = (draft: Made): Made =>
  JSON.parse(
    JSON.stringify(draft, function (this: { check?: string }, key, value: unknown) {
      if (key === 'failure' && !this.check) return undefined;
      return typeof value === 'string' ? tidy(value) : value;
    }),
  );
