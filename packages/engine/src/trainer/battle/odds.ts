// The exact odds of a round.
import { contestOdds, successChances } from '../../core/odds.ts';
import { sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { type Battle, otherSide, type Side } from './battle.ts';
import type { BattleAction, Play } from './commands.ts';
import { obediencePools, type Pools, poolsOf } from './pools.ts';
import { type Effect, effectOf, type Stroke, strokesOf } from './strokes.ts';
import { beats, likelyMoves } from './tells.ts';

export const oddsOf = ([own, against]: Pools) => contestOdds(sizeOf(own), sizeOf(against));

/** The chance that a Monster that goes wild still makes its move. */
export const chanceToObey = (battle: Battle, side: Side): number => 1 - oddsOf(obediencePools(battle, side)).win;

/** What a round's moves come to for one side. Means count failures as 0, and a Provoked Monster's thrashing is left out. */
export interface RoundOdds {
  /** The chance that the move works. A Guard works if it meets an Attack and takes no damage. */
  chance: number;
  /** The chance that the enemy's move works. */
  theirChance: number;
  /** The mean Health that the enemy loses, and that this side does. */
  dealt: number;
  taken: number;
  /** The mean dice that this side's Special attack takes or adds, and that the enemy's does. */
  dice: number;
  theirDice: number;
  /** The chance that the enemy faints, and that this side does. */
  knockout: number;
  knockedOut: number;
}

const NOTHING: RoundOdds = {
  chance: 0,
  theirChance: 0,
  dealt: 0,
  taken: 0,
  dice: 0,
  theirDice: 0,
  knockout: 0,
  knockedOut: 0,
};

function mixed(parts: [chance: number, odds: RoundOdds][]): RoundOdds {
  const sum = { ...NOTHING };
  for (const [chance, odds] of parts) {
    for (const key of Object.keys(sum) as (keyof RoundOdds)[]) sum[key] += chance * odds[key];
  }
  return sum;
}

/** Each different thing that a stroke may do, with its chance. */
function effectsOf(rulings: Rulings, battle: Battle, stroke: Stroke): [number, Effect][] {
  const effects = new Map<string, [number, Effect]>();
  for (const [hits, chance] of successChances(sizeOf(stroke.pools[0])).entries()) {
    for (const [against, theirChance] of successChances(sizeOf(stroke.pools[1])).entries()) {
      const effect = effectOf(rulings, battle, stroke, hits, against);
      const key = `${effect.won} ${effect.damage} ${effect.back} ${effect.dice}`;
      effects.set(key, [(effects.get(key)?.[0] ?? 0) + chance * theirChance, effect]);
    }
  }
  return [...effects.values()];
}

/** The odds so far, after one more effect. Whoever faints does nothing more. */
function landed(battle: Battle, side: Side, sofar: RoundOdds, stroke: Stroke, effect: Effect): RoundOdds {
  const mine = stroke.side === side;
  const left = battle[otherSide(side)].monster.health - sofar.dealt;
  const own = battle[side].monster.health - sofar.taken;
  const back = effect.damage >= (mine ? left : own) ? 0 : effect.back;
  const dealt = Math.min(left, mine ? effect.damage : back);
  const taken = Math.min(own, mine ? back : effect.damage);
  const guardHeld = stroke.action === 'attack' && stroke.met === 'guard' && !effect.won;
  const answered = guardHeld || (stroke.action === 'outflank' && effect.back > 0);
  return {
    chance: sofar.chance || Number(mine ? effect.won : answered),
    theirChance: sofar.theirChance || Number(mine ? answered : effect.won),
    dealt: sofar.dealt + dealt,
    taken: sofar.taken + taken,
    dice: sofar.dice + (mine ? effect.dice : 0),
    theirDice: sofar.theirDice + (mine ? 0 : effect.dice),
    knockout: Number(dealt > 0 && dealt === left),
    knockedOut: Number(taken > 0 && taken === own),
  };
}

function roundOdds(rulings: Rulings, battle: Battle, side: Side, own: Play | null, theirs: Play): RoundOdds {
  const plays = side === 'home' ? { home: own, away: theirs } : { home: theirs, away: own };
  const strokes = strokesOf(rulings, battle, plays).map((stroke) => ({
    stroke,
    effects: effectsOf(rulings, battle, stroke),
  }));
  const from = (index: number, sofar: RoundOdds): RoundOdds => {
    const next = strokes[index];
    if (!next || sofar.knockout || sofar.knockedOut) return sofar;
    const { stroke, effects } = next;
    const leaves = stroke.action === 'capture' || stroke.action === 'escape';
    return mixed(
      effects.map(([chance, effect]) => {
        const after = landed(battle, side, sofar, stroke, effect);
        return [chance, leaves && effect.won ? after : from(index + 1, after)];
      }),
    );
  };
  return from(0, NOTHING);
}

export interface ClashOdds extends RoundOdds {
  verdict: 'beats' | 'beaten' | 'even';
  /** What this side's move rolls, and against what. Both are empty for a Guard that meets no Attack. */
  pools: Pools;
  /** The same for the enemy's move. */
  theirPools: Pools;
}

/** One move against one of the enemy's, with the risk of going wild counted in. */
export function clashOdds(rulings: Rulings, battle: Battle, side: Side, play: Play, theirs: BattleAction): ClashOdds {
  const other = { type: theirs };
  const obeys = play.wild ? chanceToObey(battle, side) : 1;
  const parts: [number, RoundOdds][] = [[obeys, roundOdds(rulings, battle, side, play, other)]];
  if (play.wild) parts.push([1 - obeys, roundOdds(rulings, battle, side, null, other)]);
  return {
    ...mixed(parts),
    verdict: beats(play.type, theirs) ? 'beats' : beats(theirs, play.type) ? 'beaten' : 'even',
    pools: poolsOf(rulings, battle, side, play, other),
    theirPools: poolsOf(rulings, battle, otherSide(side), other, play),
  };
}

/** A move against all that the enemy may do, as `likelyMoves` weighs it. */
export const playOdds = (rulings: Rulings, battle: Battle, side: Side, play: Play): RoundOdds =>
  mixed(
    likelyMoves(rulings, battle, side, play.type).map(({ move, chance }) => [
      chance,
      clashOdds(rulings, battle, side, play, move),
    ]),
  );

export interface ActionOdds {
  /** The chance that the move works. */
  chance: number;
  /** The mean dice of a Special attack, or damage of any other move, failures included. */
  effect: number;
}

/** `playOdds` in two numbers, for a move that does not go wild. */
export function actionOdds(rulings: Rulings, battle: Battle, side: Side, action: BattleAction): ActionOdds {
  const { chance, dealt, dice } = playOdds(rulings, battle, side, { type: action });
  return { chance, effect: action === 'specialAttack' ? dice : dealt };
}
