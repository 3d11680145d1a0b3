// The small region that tests of Ichi Plains play on. It is 4×4, and all plains.
//
//   Dustwell (gym) ── lane, 2 days ── Millbrook ── pass, 4 days, uncharted ── Highgate (gym)
//   Old Well is visited from Dustwell, and Deep Shaft from Highgate. The `cutoff` opens in the second year.
import type { Card } from '../../core/map.ts';
import type { Region, Survey, Wilds } from '../campaign.ts';
import { SMALL_MYSTERY } from './frontier-content.ts';

export const DUSTWELL = 0;
export const MILLBROOK = 3;
export const HIGHGATE = 15;
export const OLD_WELL = 4;
export const DEEP_SHAFT = 14;

const VALUES: Record<number, number> = {
  [DUSTWELL]: 11,
  [MILLBROOK]: 12,
  [HIGHGATE]: 13,
  [OLD_WELL]: 1,
  [DEEP_SHAFT]: 1,
};
const cards = Array.from({ length: 16 }, (_, at): Card => ({ suit: 'hearts', value: VALUES[at] ?? 2, deck: 0 }));
const starters = ['pup', 'cinder', 'minnow'];

export const SMALL_REGION: Region = {
  map: { width: 4, height: 4, cards: { ...cards } },
  settlements: {
    [DUSTWELL]: {
      name: 'Dustwell',
      starters,
      gym: { type: 'normal', character: 'lena', leader: 'Lena', look: 0 },
      manuals: ['scramble', 'ember'],
    },
    [MILLBROOK]: { name: 'Millbrook', starters, gym: null, manuals: [] },
    [HIGHGATE]: {
      name: 'Highgate',
      starters,
      gym: { type: 'fire', character: 'lars', leader: 'Lars', look: 0 },
      manuals: ['scorch'],
    },
  },
  ruins: {
    [OLD_WELL]: { name: 'Old Well', about: '', base: DUSTWELL },
    [DEEP_SHAFT]: { name: 'Deep Shaft', about: '', base: HIGHGATE },
  },
  routes: {
    lane: { name: 'Mill Lane', from: DUSTWELL, to: MILLBROOK, path: [0, 1, 2, 3], land: 'plains', charted: 0 },
    pass: { name: 'High Pass', from: MILLBROOK, to: HIGHGATE, path: [3, 7, 11, 15], land: 'plains', charted: null },
  },
};

const hazards: Survey['hazards'] = [{ id: 'cliff', title: 'Cliff', tags: ['climb'] }];
const landmark = { title: 'Lone Oak', text: 'It stands alone.' };
const cutoff = { name: 'The Cutoff', from: DUSTWELL, to: HIGHGATE, path: [0, 1, 5, 6, 10, 11, 15] };

export const SMALL_WILDS: Wilds = {
  surveys: {
    lane: { days: 2, hazards, landmark, species: ['pup', 'sprout'], rare: null, remoteness: 0 },
    pass: { days: 4, hazards, landmark, species: ['cinder', 'minnow'], rare: 'wyrm', remoteness: 2 },
    cutoff: { days: 6, hazards, landmark, species: ['sprout'], rare: null, remoteness: 3 },
  },
  unopened: [{ id: 'cutoff', route: { ...cutoff, land: 'plains', charted: null } }],
  ruins: {
    [OLD_WELL]: { depths: 3, hazards, species: ['pup'], remoteness: 1, secrets: [0] },
    [DEEP_SHAFT]: { depths: 4, hazards, species: ['cinder'], remoteness: 2, secrets: [1] },
  },
  secrets: SMALL_MYSTERY.secrets,
  pieces: SMALL_MYSTERY.secrets.length,
  answer: SMALL_MYSTERY.answer,
  relics: SMALL_MYSTERY.relics,
  gymPlans: {},
  gymTeams: { [DUSTWELL]: Array(6).fill('pup'), [HIGHGATE]: Array(6).fill('cinder') },
  waiting: [],
};
