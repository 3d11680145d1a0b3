import { type Monster, STATS, type Stats } from '@monster-trainer/engine/trainer';
import { at, pen } from '../svg.ts';
import { type Genes, genesOf } from './genes.ts';
import type { Palette } from './palettes.ts';

export type Creature = Pick<Monster, 'type' | 'special' | 'look' | 'stats'>;
export type Mood = 'idle' | 'blink' | 'fierce' | 'hurt' | 'fainted';

/** What a creature of another game wears in place of a Special's tell. */
export interface Dress {
  /** Drawn about the middle of the head, behind it and over it. */
  behind: string;
  front: string;
  /** In place of a piece of armour, and of the tip of a tail. Each points up from the origin. */
  plate: string | null;
  tip: string | null;
}

/** All that a part needs to draw itself. Parts face right, and a build stands on y = 0. */
export interface Kit extends Omit<Genes, 'weapon'>, Palette, Creature {
  weapon: Genes['weapon'] | 'none';
  mood: Mood;
  /** How far each stat's feature has grown: 0 at 2d, 1 at 12d, and then slowly to 1.4. */
  grown: Stats;
  /** How much longer Dashing has made the legs. */
  lift: number;
  dress?: Dress;
}

export const OUTLINE = 4;
export const IVORY = '#fff3d6';
export const PINK = '#f58f96';

const growth = (dice: number): number => (dice <= 12 ? (dice - 2) / 10 : Math.min(1.4, 1 + (dice - 12) / 35));

export function kitOf(creature: Creature, mood: Mood): Kit {
  const genes = genesOf(creature.type, creature.look);
  const grown = { ...creature.stats };
  for (const stat of STATS) grown[stat] = growth(grown[stat]);
  return { ...creature, ...genes, ...genes.palette, mood, grown, lift: mood === 'fainted' ? -6 : grown.dashing * 34 };
}

/** Places a part at another size without changing the weight of its outline. */
export const fitted = (x: number, y: number, part: string, scale = 1, turn = 0): string =>
  at(x, y, pen(OUTLINE / scale, part), scale, turn);
