import { darker, isBlack, lighter } from '../colour.ts';
import { at, pen } from '../svg.ts';
import type { Plan } from './bodies.ts';
import type { Genes } from './genes.ts';
import { type Palette, paletteNamed } from './palettes.ts';

/** How developed each feature is, from about 2 to 12: horns, armour, legs, bulk and fur, in this order. */
export type Features = Record<'attacking' | 'defending' | 'dashing' | 'health' | 'wildness', number>;

/** What a game says of a creature to have it drawn. */
export interface Creature {
  type: Plan;
  look: number;
  stats: Features;
  /** From 0 for a cub, with a big head and a small tail and wings, to 1 when full grown. */
  age: number;
}

export type Mood = 'idle' | 'blink' | 'fierce' | 'hurt' | 'fainted';

/** What a game adds to a creature's body. */
export interface Dress {
  /** Drawn about the middle of the head, behind it and over it. */
  behind: string;
  front: string;
  /** In place of a piece of armour, and of the tip of a tail. Each points up from the origin. */
  plate: string | null;
  tip: string | null;
  tongueOut?: boolean;
}

/** All that a part needs to draw itself. Parts face right, and a build stands on y = 0. */
export interface Kit extends Genes, Palette, Creature {
  mood: Mood;
  /** How far each stat's feature has grown: 0 at 2, 1 at 12, and then slowly to 1.4. */
  grown: Features;
  /** How much longer `dashing` has made the legs. */
  lift: number;
  dress: Dress;
}

export const OUTLINE = 4;
export const IVORY = '#fff3d6';
export const PINK = '#f58f96';

export const growth = (stat: number): number => (stat <= 12 ? (stat - 2) / 10 : Math.min(1.4, 1 + (stat - 12) / 35));

export function kitOf(creature: Creature, genes: Genes, dress: Dress, mood: Mood): Kit {
  const { stats } = creature;
  const grown = {
    attacking: growth(stats.attacking),
    defending: growth(stats.defending),
    dashing: growth(stats.dashing),
    health: growth(stats.health),
    wildness: growth(stats.wildness),
  };
  const lift = mood === 'fainted' ? -6 : grown.dashing * 34;
  return { ...creature, ...genes, ...genes.palette, dress, mood, grown, lift };
}

/** Places a part at another size without changing the weight of its outline. */
export const fitted = (x: number, y: number, part: string, scale = 1, turn = 0): string =>
  at(x, y, pen(OUTLINE / scale, part), scale, turn);

/** How much larger age has made a tail or a wing. */
export const spread = ({ age }: Kit): number => 0.84 + age * 0.36;

/** The colour of stripes, spots and patches: the one chosen, or else the usual one for them. */
export function markColour(
  kit: Kit,
  usual = isBlack(kit.coat) ? lighter(kit.coat, 0.35) : darker(kit.coat, 0.35),
): string {
  return kit.chosen.markColour ? paletteNamed(kit.chosen.markColour).coat : usual;
}

/** Chosen horns, tusks or fangs start large enough to be known for what they are. */
export const weaponGrowth = ({ chosen, grown }: Kit): number =>
  chosen.horns && chosen.horns !== 'none' && chosen.horns !== 'fangs' ? 0.65 + grown.attacking * 0.55 : grown.attacking;
