// A small frontier that has somebody to call, somebody to be a rival, and something to do in quality time.
import { after, afterFailing, pastime, trick } from '../content/folk/shorthand.ts';
import type { Temperament } from '../content/folk/types.ts';
import type { Character } from '../content/lore.ts';
import { check, item, money, paying, scene, simply } from '../content/scene.ts';
import { frontier, SMALL_LORE } from '../testing/frontier.ts';

export const MABEL: Character = {
  name: 'Mabel',
  role: 'townsfolk',
  about: 'A caller.',
  look: 1,
  line: 'Hello.',
  teaches: 'dig',
  scenes: [
    scene(
      'One',
      'She has a hole to dig.',
      check('dig', 'Dig', ['Dug.', money(100)], ['Not dug.', 'injury']),
      paying(2000, 'Hire a digger', 'Hired.'),
      simply('Watch', 'Watched.'),
    ),
    scene('Two', 'She has a hole to fill.', simply('Fill', 'Filled.', 'friend')),
  ],
  memories: [
    after('Dig', 'You dug well.', simply('Ask for the spade', 'Given.', item('rope'))),
    afterFailing('Dig', 'You dug badly.'),
  ],
};

const lines = (said: string) => ({ won: [`${said} won.`], lost: [`${said} lost.`], ducked: [`${said} ducked.`] });

const temperament = (name: string): Temperament => ({
  name,
  people: [1, 2].map((number) => ({ name: `${name} ${number}`, look: number, about: 'A rival.' })),
  greeting: '{theirs} beats {yours}.',
  meetings: ['First', 'Second'].map((title) => ({ title, text: `${title} time.` })),
  heard: {
    qualified: ['Qualified.'],
    badge: ['A badge at {place}.'],
    rescued: ['Rescued.'],
    secret: ['A secret.'],
    evolved: ['A {yours}.'],
  },
  recalls: lines('Last time you'),
  partings: lines('You'),
  league: { before: 'At last.', won: 'Go on.', lost: 'Go home.' },
});

const PASTIMES = {
  fetch: pastime(
    { type: 'normal' },
    'Fetch',
    '{name} has a stick.',
    check('run', 'Race it', ['{name} is glad.', 'bond'], ['You trip.']),
    simply('Teach it', 'It digs.', trick('Bury', 'dig')),
  ),
  warm: pastime({ type: 'fire' }, 'Warm', '{name} glows.', simply('Sit', 'Sat.')),
  close: pastime({ bond: 5 }, 'Close', '{name} leans.', simply('Lean', 'Leant.')),
};

interface Cast {
  caller?: boolean;
  rivals?: boolean;
}

export function folkFrontier(
  { caller, rivals }: Cast,
  sketches: Parameters<typeof frontier>[0] = { ann: {}, bob: {} },
  changes: Parameters<typeof frontier>[1] = {},
) {
  const characters = { ...SMALL_LORE.characters, ...(caller && { mabel: MABEL }) };
  const temperaments = rivals ? { proud: temperament('Proud'), meek: temperament('Meek') } : {};
  const lore = { ...SMALL_LORE, characters, folk: { temperaments, pastimes: PASTIMES } };
  return frontier(sketches, { lore: lore as typeof SMALL_LORE, ...changes })
    .loose()
    .advance();
}

export const reply = (visit: string, index: number) => ({ type: 'reply', visit, index }) as const;
