// Rolling one round of a battle, once both moves are known.
import { successes } from '../../core/dice.ts';
import type { Move } from '../move.ts';
import { type Contest, marginOf } from '../pool.ts';
import { afterBlow, type Battle, type BattleResult, otherSide, type Side, withFighter } from './battle.ts';
import type { Blow, BlowEvent, Play } from './commands.ts';
import { guardFatigue, obediencePools, thrashing } from './pools.ts';
import { effectOf, type Stroke, strokesOf } from './strokes.ts';

const SIDES = ['home', 'away'] as const;

const blowBy = (battle: Battle, side: Side): Blow => ({
  seat: battle.seat,
  side,
  name: battle[side].monster.name,
  foe: battle[otherSide(side)].monster.name,
});

/** The play, or null if going wild has lost it. */
function obeyed(move: Move, battle: Battle, side: Side, play: Play): Play | null {
  if (!play.wild) return play;
  const [wildness, training] = obediencePools(battle, side);
  const { seat } = battle[side];
  const contest = { own: move.roll(battle.seat, wildness, seat), against: move.roll(battle.seat, training, seat) };
  const obeys = marginOf(contest) <= 0;
  move.tell({ type: 'obedience', ...blowBy(battle, side), contest, obeyed: obeys });
  return obeys ? play : null;
}

/** What a stroke has to tell. `battle` is as the round began. */
function rollStroke(move: Move, battle: Battle, stroke: Stroke): BlowEvent[] {
  const { side, action, met, pools } = stroke;
  const foe = otherSide(side);
  const contest: Contest = {
    own: move.roll(battle.seat, pools[0], battle[side].seat),
    against: move.roll(battle.seat, pools[1], battle[foe].seat),
  };
  const hits = [successes(contest.own.faces), successes(contest.against.faces)] as const;
  const { won, damage, back, dice } = effectOf(move.game.rulings, battle, stroke, ...hits);
  const blow = blowBy(battle, side);
  switch (action) {
    case 'attack': {
      const attacked: BlowEvent = { type: 'attacked', ...blow, contest, damage, guarded: met === 'guard' };
      return back > 0 ? [attacked, { type: 'countered', ...blowBy(battle, foe), damage: back }] : [attacked];
    }
    case 'outflank': {
      if (back === 0) return [{ type: 'outflanked', ...blow, contest, won, damage }];
      const turned = { own: contest.against, against: contest.own };
      return [{ type: 'outflanked', ...blowBy(battle, foe), contest: turned, won: true, damage: back, turned: true }];
    }
    case 'specialAttack':
      return [{ type: 'usedSpecial', ...blow, roll: contest.own, special: battle[side].monster.special, dice, damage }];
    case 'capture':
      return [{ type: 'triedCapture', ...blow, contest, won }];
    case 'escape':
      return [{ type: 'triedEscape', ...blow, contest, won }];
  }
}

function resultOf(battle: Battle, blow?: BlowEvent): BattleResult | null {
  if (blow?.type === 'triedEscape' && blow.won) return { how: 'escaped', side: blow.side };
  if (blow?.type === 'triedCapture' && blow.won) return { how: 'caught' };
  const fallen = SIDES.find((side) => battle[side].monster.health === 0);
  return fallen ? { how: 'fainted', side: fallen } : null;
}

/** The battle after the round, and its result if the round ended it. */
export function rollRound(move: Move, before: Battle, chosen: Record<Side, Play>): [Battle, BattleResult | null] {
  const { rulings } = move.game;
  const plays = { home: obeyed(move, before, 'home', chosen.home), away: obeyed(move, before, 'away', chosen.away) };
  let battle = before;
  const land = (blow: BlowEvent) => {
    move.tell(blow);
    battle = afterBlow(battle, blow);
    return resultOf(battle, blow);
  };
  for (const stroke of strokesOf(rulings, before, plays)) {
    for (const blow of rollStroke(move, before, stroke)) {
      const result = land(blow);
      if (result) return [battle, result];
    }
  }
  for (const side of SIDES) {
    const wasted = plays[side]?.type === 'guard' && plays[otherSide(side)]?.type !== 'attack';
    const dice = wasted ? guardFatigue(rulings, battle, side) : 0;
    if (dice > 0) land({ type: 'wearied', ...blowBy(battle, side), dice });
    const damage = thrashing(rulings, withFighter(battle, side, { suffered: before[side].suffered }), side);
    if (damage > 0) land({ type: 'thrashed', ...blowBy(battle, side), damage });
  }
  return [battle, resultOf(battle)];
}
