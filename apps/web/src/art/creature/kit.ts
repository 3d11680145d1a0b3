import { at, pen } from '../svg.ts';
import { type BodyType, type Genes, genesOf } from './genes.ts';
import type { Palette } from './palettes.ts';

/** How developed each feature is, from about 2 to 12: horns, armour, legs, bulk and fur, in this order. */
export type Features = Record<'attacking' | 'defending' | 'dashing' | 'health' | 'wildness', number>;

/** What a game says of a creature to have it drawn. `look` seeds its genes. */
export interface Creature {
  type: BodyType;
  look: number;
  stats: Features;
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
export interface Kit extends Omit<Genes, 'weapon'>, Palette, Creature {
  weapon: Genes['weapon'] | 'none';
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

export function kitOf(creature: Creature, dress: Dress, mood: Mood): Kit {
  const genes = genesOf(creature.type, creature.look);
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
