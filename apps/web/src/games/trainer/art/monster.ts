// A Monster's picture: a creature whose features grow with its stats, wearing the sign of its Special.
import type { Monster } from '@monster-trainer/engine/trainer';
import { framed } from '../../../art/creature/index.ts';
import { type Kit, kitOf, type Mood } from '../../../art/creature/kit.ts';
import { asLegend } from './legend.ts';
import { specialSign } from './special-signs.ts';

/** The fields of a Monster that show in its picture. */
export type MonsterLook = Pick<Monster, 'type' | 'special' | 'look' | 'stats'> & Partial<Pick<Monster, 'legendary'>>;

/** The frame is chosen for these stats, so that growing horns does not shrink their owner until it must. */
const TYPICAL = { attacking: 7, defending: 7, dashing: 7, health: 7, wildness: 5, special: 5 };

function monsterKit(monster: MonsterLook, mood: Mood): Kit {
  const { special, stats } = monster;
  const front = specialSign(special, stats.special);
  const kit = kitOf(monster, { behind: '', front, plate: null, tip: null, tongueOut: special === 'provoking' }, mood);
  return monster.legendary ? asLegend(kit) : kit;
}

export function monsterSvg(monster: MonsterLook, mood: Mood = 'idle'): string {
  const kit = monsterKit(monster, mood);
  const size = 0.8 + 0.24 * Math.min(1, kit.grown.health) + 0.1 * Math.max(0, kit.grown.health - 1);
  return framed(kit, monsterKit({ ...monster, stats: TYPICAL }, 'idle'), size);
}
