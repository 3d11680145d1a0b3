// Everything that a look decides. No stat is read here, so growing never changes who a creature is.
import {
  between,
  knownParts,
  type LookParts,
  OWN_BODIES,
  type PartValue,
  pick,
  seededRandom,
} from '@monster-trainer/engine/core';
import { type Body, type BodyType, bodyWithin, type Plan } from './bodies.ts';
import { type Palette, paletteNamed, SEEDED_PALETTES } from './palettes.ts';

export type Muzzle = PartValue<'muzzle'>;
export type Ears = PartValue<'ears'>;
export type Tail = PartValue<'tail'>;

export interface Genes {
  palette: Palette;
  build: Body;
  muzzle: Muzzle;
  ears: Ears;
  tail: Tail;
  skull: PartValue<'skull'>;
  eyes: PartValue<'eyes'>;
  wings: PartValue<'wings'>;
  marking: PartValue<'marking'>;
  mask: PartValue<'mask'>;
  weapon: PartValue<'horns'>;
  armour: PartValue<'armour'>;
  fur: Exclude<PartValue<'fur'>, 'smooth'>;
  socks: boolean;
  /** From −1 to 1. */
  plumpness: number;
  tilt: number;
  /** What was chosen in place of the seed's. Chosen horns and fur show in full, however low the stats. */
  chosen: LookParts;
}

/** The order of this list, of the pools and of the draws is part of each seed: changing it changes stored creatures. */
const BODY_TYPES: BodyType[] = ['flying', 'stealthy', 'lumbering', 'amphibious', 'digging'];

const POOLS: Record<BodyType, { muzzle: Muzzle[]; ears: Ears[]; tail: Tail[] }> = {
  flying: {
    muzzle: ['beak', 'beak', 'bill', 'button', 'snout', 'grin', 'smile'],
    ears: ['plume', 'plume', 'bat', 'feeler', 'pointed', 'long', 'leaf', 'none'],
    tail: ['fan', 'fan', 'streamer', 'streamer', 'spade', 'tuft', 'lamp'],
  },
  stealthy: {
    muzzle: ['button', 'button', 'snout', 'snout', 'grin', 'smile', 'shrew'],
    ears: ['pointed', 'pointed', 'bat', 'long', 'round', 'leaf', 'feeler'],
    tail: ['brush', 'brush', 'curl', 'spade', 'lamp', 'ringed', 'ringed'],
  },
  lumbering: {
    muzzle: ['broad', 'broad', 'trunk', 'hog', 'button', 'grin', 'jaw'],
    ears: ['round', 'round', 'floppy', 'floppy', 'leaf', 'flap', 'none'],
    tail: ['club', 'tuft', 'pom', 'thick', 'sprig'],
  },
  amphibious: {
    muzzle: ['grin', 'grin', 'smile', 'duck', 'jaw', 'barbel', 'button'],
    ears: ['fin', 'fin', 'gills'],
    tail: ['fish', 'fish', 'eel'],
  },
  digging: {
    muzzle: ['shrew', 'shrew', 'hog', 'buck', 'buck', 'snout', 'smile'],
    ears: ['round', 'round', 'long', 'floppy', 'feeler', 'pointed', 'none'],
    tail: ['drill', 'drill', 'pom', 'thick', 'sprig', 'brush', 'club'],
  },
};

/** Fangs only clutter a beak, buck teeth or a shrew's point. */
export const takesFangs = (muzzle: Muzzle): boolean =>
  !['beak', 'hook', 'bill', 'duck', 'buck', 'shrew', 'mandibles'].includes(muzzle);

/** Every seed has wings, which only the flying plan shows. */
export function genesOf(type: BodyType, look: number): Genes {
  const random = seededRandom(look * BODY_TYPES.length + BODY_TYPES.indexOf(type));
  const one = <const T>(...items: T[]): T => pick(random, items);
  const pools = POOLS[type];
  const muzzle = one<Muzzle>(...pools.muzzle);
  const horns = one('horns', 'antlers', 'ram', 'spike', 'prongs');
  const weapon = one(horns, horns, horns, horns, 'tusks', 'fangs', 'fangs');
  return {
    palette: one(...SEEDED_PALETTES),
    build: one<Body>(...OWN_BODIES[type]),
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
    chosen: {},
  };
}

/** The genes with chosen parts in their place, as far as the plan allows: a flier keeps its wings. */
export function withParts(genes: Genes, plan: Plan, parts?: LookParts): Genes {
  const chosen = { ...genes.chosen, ...knownParts(parts) };
  const { body, horns, fur, wings, coat, accent, belly, iris, markColour: _, ...alike } = chosen;
  const palette = coat ? paletteNamed(coat) : genes.palette;
  return {
    ...genes,
    ...alike,
    chosen,
    build: bodyWithin(plan, body ?? genes.build),
    weapon: horns ?? genes.weapon,
    fur: fur && fur !== 'smooth' ? fur : genes.fur,
    wings: plan !== 'flying' ? (wings ?? 'none') : wings && wings !== 'none' ? wings : genes.wings,
    palette: {
      ...palette,
      ...(accent && { accent: paletteNamed(accent).coat }),
      ...(belly && { belly: paletteNamed(belly).coat }),
      ...(iris && { iris: paletteNamed(iris).coat }),
    },
  };
}

/** The parts that a creature has, whether they were chosen or seeded. */
export function partsShown({ build, weapon, palette, chosen, ...genes }: Genes): LookParts {
  return knownParts({
    ...chosen,
    ...genes,
    body: build,
    horns: weapon,
    coat: palette.name,
    fur: chosen.fur ?? 'smooth',
  });
}
