// Everything that `look` decides. No stat is read here, so growing never changes who a creature is.
import { between, pick, seededRandom } from '@monster-trainer/engine/core';
import { PALETTES } from './palettes.ts';

/** The order is part of each creature's seed: changing it changes every picture. */
const BODY_TYPES = ['flying', 'stealthy', 'lumbering', 'amphibious', 'digging'] as const;
export type BodyType = (typeof BODY_TYPES)[number];

const POOLS = {
  flying: {
    build: ['fowl', 'puffball', 'griffin', 'strider', 'sprite'],
    muzzle: ['beak', 'beak', 'bill', 'button', 'snout', 'grin', 'smile'],
    ears: ['plume', 'plume', 'bat', 'feeler', 'pointed', 'long', 'leaf', 'none'],
    tail: ['fan', 'fan', 'streamer', 'streamer', 'spade', 'tuft', 'lamp'],
  },
  stealthy: {
    build: ['prowler', 'weasel', 'serpent', 'creeper', 'lurker'],
    muzzle: ['button', 'button', 'snout', 'snout', 'grin', 'smile', 'shrew'],
    ears: ['pointed', 'pointed', 'bat', 'long', 'round', 'leaf', 'feeler'],
    tail: ['brush', 'brush', 'curl', 'spade', 'lamp', 'ringed', 'ringed'],
  },
  lumbering: {
    build: ['ox', 'hulk', 'potbelly', 'longneck', 'tortoise'],
    muzzle: ['broad', 'broad', 'trunk', 'hog', 'button', 'grin', 'jaw'],
    ears: ['round', 'round', 'floppy', 'floppy', 'leaf', 'flap', 'none'],
    tail: ['club', 'tuft', 'pom', 'thick', 'sprig'],
  },
  amphibious: {
    build: ['frog', 'newt', 'seal', 'guppy', 'paddler'],
    muzzle: ['grin', 'grin', 'smile', 'duck', 'jaw', 'barbel', 'button'],
    ears: ['fin', 'fin', 'gills'],
    tail: ['fish', 'fish', 'eel'],
  },
  digging: {
    build: ['mole', 'badger', 'grub', 'scrabbler', 'hopper'],
    muzzle: ['shrew', 'shrew', 'hog', 'buck', 'buck', 'snout', 'smile'],
    ears: ['round', 'round', 'long', 'floppy', 'feeler', 'pointed', 'none'],
    tail: ['drill', 'drill', 'pom', 'thick', 'sprig', 'brush', 'club'],
  },
} as const;

type Pools = (typeof POOLS)[BodyType];
export type BodyPlan = Pools['build'][number];
export type Muzzle = Pools['muzzle'][number];
export type Ears = Pools['ears'][number];
export type Tail = Pools['tail'][number];

export const typeOfBuild = (build: BodyPlan): BodyType =>
  BODY_TYPES.find((type) => POOLS[type].build.some((own) => own === build)) ?? 'lumbering';

/** Fangs only clutter a beak, buck teeth or a shrew's point. */
export const takesFangs = (muzzle: Muzzle): boolean => !['beak', 'bill', 'duck', 'buck', 'shrew'].includes(muzzle);

export function genesOf(type: BodyType, look: number) {
  const random = seededRandom(look * BODY_TYPES.length + BODY_TYPES.indexOf(type));
  const one = <const T>(...items: T[]): T => pick(random, items);
  const pools = POOLS[type];
  const muzzle = one<Muzzle>(...pools.muzzle);
  const horns = one('horns', 'antlers', 'ram', 'spike', 'prongs');
  const weapon = one(horns, horns, horns, horns, 'tusks', 'fangs', 'fangs');
  return {
    palette: one(...PALETTES),
    build: one<BodyPlan>(...pools.build),
    muzzle,
    ears: one<Ears>(...pools.ears),
    tail: one<Tail>(...pools.tail),
    skull: one('round', 'cheeky', 'wide', 'pear', 'boxy', 'onion'),
    eyes: one(
      'glossy',
      'glossy',
      'glossy',
      'bright',
      'bright',
      'sleepy',
      'beady',
      'lashed',
      'ringed',
      one('single', 'beady'),
    ),
    wings: one('feathered', 'feathered', 'leathery', 'leathery', 'moth', 'gauzy'),
    marking: one('striped', 'spotted', 'saddled', 'dappled', 'starry', 'plain'),
    mask: one('none', 'bib', 'heart', 'blaze', 'bandit', 'cap', 'patch'),
    weapon: takesFangs(muzzle) ? weapon : horns,
    armour: one('plates', 'scales', 'crystals', 'pebbles', 'bands'),
    fur: one('mane', 'crest', 'whiskers'),
    socks: one(true, false),
    /** From −1 to 1. */
    plumpness: between(random, -4, 4) / 4,
    tilt: between(random, -7, 5),
  };
}

export type Genes = ReturnType<typeof genesOf>;
