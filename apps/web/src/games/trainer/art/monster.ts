// A Monster's picture: a creature whose features grow with its stats, wearing the sign of its Special.
import type { Monster, Stats } from '@monster-trainer/engine/trainer';
import { type Genes, genesOf, withParts } from '../../../art/creature/genes.ts';
import { layersSvg, type Rig, rigOf } from '../../../art/creature/index.ts';
import { type Kit, kitOf, type Mood } from '../../../art/creature/kit.ts';
import { recent } from '../../../art/recent.ts';
import { HALO, legendaryGenes } from './legend.ts';
import { specialSign } from './special-signs.ts';

/** The fields of a Monster that show in its picture. */
export type MonsterLook = Pick<Monster, 'type' | 'special' | 'look' | 'parts' | 'stats'> &
  Partial<Pick<Monster, 'legendary'>>;

/** The frame is chosen for these stats, so that growing horns does not shrink their owner until it must. */
const TYPICAL = { attacking: 10, defending: 9, dashing: 10, health: 9, wildness: 5, special: 5 };

/** A starter, with 24 dice, is a fifth grown, and twenty more make it full grown. */
export const ageOf = ({ attacking, defending, dashing, health }: Stats): number =>
  Math.min(1, Math.max(0, (attacking + defending + dashing + health - 19) / 25));

export const monsterGenes = ({ type, look, parts, legendary }: Omit<MonsterLook, 'special' | 'stats'>): Genes => ({
  ...withParts(genesOf(type, look), type, parts),
  ...(legendary && legendaryGenes(look)),
});

function monsterKit(monster: MonsterLook, mood: Mood): Kit {
  const { type, look, special, stats, legendary } = monster;
  const front = specialSign(special, stats.special);
  const dress = { behind: legendary ? HALO : '', front, plate: null, tip: null, tongueOut: special === 'provoking' };
  return kitOf({ type, look, stats, age: ageOf(stats) }, monsterGenes(monster), dress, mood);
}

export function monsterRig(monster: MonsterLook, mood: Mood = 'idle'): Rig {
  const kit = monsterKit(monster, mood);
  const size = 0.76 + 0.23 * kit.age + 0.04 * kit.grown.health;
  return rigOf(kit, monsterKit({ ...monster, stats: TYPICAL }, 'idle'), size);
}

/** A Monster is shown in several places at once: on its card, its button, its note and its sheet. */
const drawings = recent<string>(24);

export const monsterSvg = (monster: MonsterLook, mood: Mood = 'idle'): string =>
  drawings(mood + creatureKey(monster), () => layersSvg(monsterRig(monster, mood).layers));

/** Equal for two Monsters that are drawn alike. */
export const creatureKey = ({ type, special, look, parts, stats, legendary }: MonsterLook): string =>
  JSON.stringify([type, special, look, parts, Object.values(stats), legendary]);
