// Rolling one battle action, obedience first.
import { successes } from '../../core/dice.ts';
import type { Move } from '../move.ts';
import { type Contest, marginOf } from '../pool.ts';
import { type Battle, otherSide, type Side } from './battle.ts';
import type { BattleAction, Blow, BlowEvent } from './commands.ts';
import {
  attackPools,
  capturePools,
  dashPools,
  extraDamage,
  obediencePools,
  type Pools,
  specialEffect,
  specialPool,
} from './pools.ts';

export const rollContest = (move: Move, battle: Battle, side: Side, [own, against]: Pools): Contest => ({
  own: move.roll(battle[side].seat, own),
  against: move.roll(battle[otherSide(side)].seat, against),
});

function rollAction(move: Move, battle: Battle, blow: Blow, action: BattleAction): BlowEvent {
  const { rulings } = move.game;
  const { seat, side, name, foe } = blow;
  const contested = (type: 'outflanked' | 'triedEscape' | 'triedCapture', pools: Pools): BlowEvent => {
    const contest = rollContest(move, battle, side, pools);
    return { type, seat, side, name, foe, contest, won: marginOf(contest) > 0 };
  };
  switch (action) {
    case 'attack': {
      const contest = rollContest(move, battle, side, attackPools(rulings, battle, side));
      const margin = marginOf(contest);
      return {
        type: 'attacked',
        seat,
        side,
        name,
        foe,
        contest,
        damage: margin > 0 ? margin + extraDamage(rulings, battle) : 0,
      };
    }
    case 'specialAttack': {
      const roll = move.roll(battle[side].seat, specialPool(battle, side));
      const dice = specialEffect(rulings, battle, side, successes(roll.faces));
      return { type: 'usedSpecial', seat, side, name, foe, roll, special: battle[side].monster.special, dice };
    }
    case 'outflank':
      return contested('outflanked', dashPools(battle, side));
    case 'escape':
      return contested('triedEscape', dashPools(battle, side));
    case 'capture':
      return contested('triedCapture', capturePools(rulings, battle));
  }
}

/** Rolls and tells the next side's action, and returns the last thing that happened. */
export function strike(move: Move, battle: Battle, action: BattleAction): BlowEvent {
  const side = battle.next;
  const { seat, monster } = battle[side];
  const blow = { seat: battle.seat, side, name: monster.name, foe: battle[otherSide(side)].monster.name };
  const obedience = action === 'escape' || action === 'capture' ? null : obediencePools(battle, side);
  if (obedience) {
    const contest = { own: move.roll(seat, obedience[0]), against: move.roll(seat, obedience[1]) };
    const event: BlowEvent = { type: 'obedience', ...blow, contest, obeyed: marginOf(contest) <= 0 };
    move.tell(event);
    if (!event.obeyed) return event;
  }
  const event = rollAction(move, battle, blow, action);
  move.tell(event);
  return event;
}
