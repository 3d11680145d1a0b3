// The small almanac and lore that tests of Ichi Plains play on, so that no test depends on the real content.
import { type Almanac, type LegamonMove, type Species, TYPES, type Workings } from '../content/almanac.ts';
import type { Character, Effect, Encounter, Lore, Mystery, Role } from '../content/lore.ts';
import { SMALL_CALLS } from '../expedition/calls.fixture.ts';

const titled = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);

const species = (id: string, sketch: Partial<Species>): [string, Species] => [
  id,
  {
    name: titled(id),
    about: '',
    types: ['normal'],
    stats: { hd: 2, stamina: 2, fd: 2 },
    move: 'tackle',
    trait: null,
    tags: [],
    lands: ['plains'],
    stage: 1,
    evolvesTo: null,
    rare: false,
    starter: false,
    body: 'prowler',
    look: 0,
    ...sketch,
  },
];

const move = (id: string, type: LegamonMove['type'], workings: Partial<Workings>, tags: LegamonMove['tags'] = []) => [
  id,
  { name: titled(id), about: '', type, tags, power: 0, effects: [], ...workings },
];

const CHART: Partial<Almanac['chart']> = {
  fire: { effective: ['grass'], ineffective: ['water'] },
  water: { effective: ['fire'], ineffective: ['grass'] },
  grass: { effective: ['water'], ineffective: ['fire'] },
};

/** Pup and Tackle help with no check, and normal is neither effective nor ineffective against anything. */
export const SMALL_ALMANAC: Almanac = {
  species: Object.fromEntries([
    species('pup', { starter: true, evolvesTo: 'hound' }),
    species('hound', { stage: 2, stats: { hd: 3, stamina: 3, fd: 3 } }),
    species('cinder', { types: ['fire'], move: 'ember', tags: ['camp'], starter: true }),
    species('minnow', { types: ['water'], move: 'splash', tags: ['swim'], starter: true }),
    species('sprout', { types: ['grass'], move: 'lash', tags: ['forage'] }),
    species('wyrm', { types: ['dragon'], move: 'roar', rare: true }),
  ]),
  moves: Object.fromEntries([
    move('tackle', 'normal', { kind: 'physical' }),
    move('scramble', 'normal', { kind: 'physical' }, ['climb']),
    move('lullaby', 'normal', { kind: 'status', effects: [{ is: 'inflict', status: 'sleep' }] }),
    move('ember', 'fire', { kind: 'special' }),
    move('scorch', 'fire', { kind: 'status', effects: [{ is: 'inflict', status: 'burn' }] }),
    move('splash', 'water', { kind: 'special' }),
    move('downpour', 'water', { kind: 'status', effects: [{ is: 'weather' }] }),
    move('lash', 'grass', { kind: 'physical' }),
    move('leech', 'grass', { kind: 'status', effects: [{ is: 'inflict', status: 'drain' }] }),
    move('sting', 'toxin', { kind: 'status', effects: [{ is: 'inflict', status: 'poison' }] }),
    move('roar', 'dragon', { kind: 'special' }),
  ]),
  knacks: {
    tinker: { name: 'Tinker', about: '', tag: 'mend' },
    climber: { name: 'Climber', about: '', tag: 'climb' },
    tracker: { name: 'Tracker', about: '', tag: 'track' },
  },
  chart: Object.fromEntries(
    TYPES.map((type) => [type, CHART[type] ?? { effective: [], ineffective: [] }]),
  ) as Almanac['chart'],
  curios: {},
};

/** The first approach is a climb check, and the second walks on. */
const sceneOf = (id: string, success: Effect, failure: Effect) => ({
  title: titled(id),
  text: `You come upon ${id}.`,
  approaches: [
    {
      label: 'Try',
      check: 'climb' as const,
      success: { text: 'It works.', effects: [success] },
      failure: { text: 'It fails.', effects: [failure] },
    },
    { label: 'Walk on', success: { text: 'You walk on.', effects: [] } },
  ],
});

const encounter = (id: string, kind: Encounter['kind'], success: Effect, failure: Effect): [string, Encounter] => [
  id,
  { ...sceneOf(id, success, failure), kind, where: ['plains', 'badlands', 'forest', 'mountains', 'ruin'] },
];

const character = (id: string, role: Role): [string, Character] => [
  id,
  {
    name: titled(id),
    role,
    about: '',
    look: 0,
    scenes: [sceneOf(id, { is: 'friend' }, { is: 'delay' })],
    line: `So says ${titled(id)}.`,
  },
];

const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, index) => `${stem} ${index + 1}`);
const LANDMARKS = [{ title: 'Lone Oak', text: 'It stands alone.' }];

export const SMALL_MYSTERY: Mystery = {
  secrets: numbered('Secret', 2).map((title) => ({
    title,
    text: `The text of ${title}.`,
    clue: `A clue to ${title}.`,
  })),
  answer: { title: 'The Answer', text: 'They left.' },
  relics: ['A clay bell.'],
};

export const SMALL_LORE: Lore = {
  encounters: Object.fromEntries([
    encounter('cliff', 'obstacle', { is: 'overcome' }, { is: 'injury' }),
    encounter('pitfall', 'trap', { is: 'overcome' }, { is: 'pit' }),
    encounter('farmer', 'homesteader', { is: 'helped' }, { is: 'delay' }),
    encounter('drifter', 'trainer', { is: 'rumour' }, { is: 'battle', foe: 'trainer' }),
    encounter('ambush', 'bandits', { is: 'overcome' }, { is: 'battle', foe: 'bandits' }),
    encounter('carving', 'remnant', { is: 'remnant' }, { is: 'delay' }),
  ]),
  folk: { temperaments: {}, pastimes: {} },
  characters: Object.fromEntries([
    character('boone', 'baron'),
    character('rhoda', 'ranger'),
    character('lena', 'leader'),
    character('lars', 'leader'),
  ]),
  mysteries: { small: SMALL_MYSTERY },
  ruins: [{ name: 'Old Well', about: '' }],
  landmarks: { plains: LANDMARKS, badlands: LANDMARKS, forest: LANDMARKS, mountains: LANDMARKS },
  ...SMALL_CALLS,
  letters: ['{name} will not be coming home to {place}.'],
  names: {
    settlements: [],
    routes: { plains: numbered('Trail', 8), badlands: [], forest: [], mountains: [] },
    folk: numbered('Neighbour', 16),
    bandits: ['Black Bart'],
  },
};
