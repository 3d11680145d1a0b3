// The rolls of a round, in their order, and what each does. Both the rules and the odds are made of these.
import { half, sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { type Battle, otherSide, type Side } from './battle.ts';
import type { BattleAction, Play } from './commands.ts';
import { heaviestBlow, type Pools, poolsOf, specialEffect, statPool } from './pools.ts';

/** Both sides' moves. One that was lost to Wildness is null. */
export type Plays = Record<Side, Play | null>;

/** One move's roll, on the pools as they stood when the round began. */
export interface Stroke {
  side: Side;
  action: Exclude<BattleAction, 'guard'>;
  /** The enemy's move. */
  met: BattleAction | null;
  pools: Pools;
}

export interface Effect {
  won: boolean;
  damage: number;
  /** The damage that comes back: from a Guard, or from losing when both Outflank. */
  back: number;
  /** What a Special attack takes or adds. */
  dice: number;
}

/** The one with more Dashing, or on a tie the player whose turn it is. */
export const quickerSide = (battle: Battle): Side =>
  sizeOf(statPool(battle, 'home', 'dashing')) >= sizeOf(statPool(battle, 'away', 'dashing')) ? 'home' : 'away';

/** The quicker side's comes first, but a Capture and then an Escape come last. */
export function strokesOf(rulings: Rulings, battle: Battle, plays: Plays): Stroke[] {
  const first = quickerSide(battle);
  const strokes: Stroke[] = [];
  for (const side of [first, otherSide(first)]) {
    const [play, theirs] = [plays[side], plays[otherSide(side)]];
    const shared = side !== first && play?.type === 'outflank' && theirs?.type === 'outflank';
    if (!play || play.type === 'guard' || shared) continue;
    strokes.push({
      side,
      action: play.type,
      met: theirs?.type ?? null,
      pools: poolsOf(rulings, battle, side, play, theirs),
    });
  }
  const lateness = ({ action }: Stroke) => ['capture', 'escape'].indexOf(action);
  return strokes.sort((a, b) => lateness(a) - lateness(b));
}

/** An Attack deals its margin. Against anything but a Guard it deals 1 more, even on a tie, if it has any success. */
export const attackDamage = (hits: number, against: number, guarded: boolean): number =>
  Math.max(0, hits - against + (hits > 0 && !guarded ? 1 : 0));

/** What a stroke does with so many successes, against so many. */
export function effectOf(rulings: Rulings, battle: Battle, stroke: Stroke, hits: number, against: number): Effect {
  const { side, action, met } = stroke;
  const margin = hits - against;
  const effect = (damage: number, back = 0, dice = 0): Effect => ({
    won: action === 'attack' ? damage > 0 : margin > 0,
    damage: Math.max(0, Math.min(damage, heaviestBlow(battle[otherSide(side)]))),
    back: Math.max(0, Math.min(back, heaviestBlow(battle[side]))),
    dice,
  });
  switch (action) {
    case 'attack':
      return effect(attackDamage(hits, against, met === 'guard'), met === 'guard' ? half(against) : 0);
    case 'outflank':
      return effect(half(margin), met === 'outflank' ? half(-margin) : 0);
    case 'specialAttack':
      return effect(hits > 0 ? rulings.specialDamage : 0, 0, specialEffect(battle, side, hits));
    case 'capture':
    case 'escape':
      return effect(0);
  }
}
