// Which legamon should be out.
import { type Command, type Legamon, maxHp, prospectOf } from '@monster-trainer/engine/ichi';
import { bestOf } from '../../core/best.ts';
import { blowOf, guardFor, isReeling, type Position } from './position.ts';

/** A Struggling legamon risks its life, so it goes last. */
export const fittest = (position: Position, among: Legamon[]): Legamon =>
  bestOf(among, (legamon) => prospectOf(position, position.side, legamon) * (legamon.struggling ? 0.05 : 1)).item;

/** A switch costs a turn, so it takes a life at risk, a faint that can be spared, or a far better match. */
export function switching(position: Position): Command | null {
  const { able, legamon, side, chance, battle, foe } = position;
  const blow = blowOf(position);
  const bench = able.filter((each) => each !== legamon && !each.struggling && each.hp > blow + 1);
  if (bench.length === 0) return null;
  const relief = fittest(position, bench);
  const onTrail = battle.scenery !== 'gym' && battle.scenery !== 'arena';
  const spared = isReeling(position) && (legamon.struggling || (onTrail && chance > 0.8 && foe.hp > 3));
  const perHp = (each: Legamon) => prospectOf(position, side, each) / each.hp;
  const outclassed = foe.hp > 10 && relief.hp > maxHp(relief) / 2 && perHp(relief) > 1.8 * perHp(legamon);
  return spared || outclassed ? { type: 'switch', legamon: relief.id, guard: guardFor(position, relief) } : null;
}
