// The course of a battle: who acts first, taking turns, and how it ends.
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { marginOf } from '../pool.ts';
import {
  afterBlow,
  type Battle,
  type BattleResult,
  type Fighter,
  isLastCapture,
  newBattle,
  otherSide,
  passed,
} from './battle.ts';
import { rollContest, strike } from './blows.ts';
import type { BattleAction, BlowEvent } from './commands.ts';
import { dashPools } from './pools.ts';
import { endBattle } from './rewards.ts';
import { rivalAction, wildAction } from './tactics.ts';

export function beginBattle(move: Move, home: Fighter, away: Fighter, seat: SeatId): void {
  const met = newBattle(seat, move.trainer(seat).place, home, away);
  const contest = rollContest(move, met, 'home', dashPools(met, 'home'));
  const first = marginOf(contest) >= 0 ? 'home' : 'away';
  const battle: Battle = { ...met, first, next: first };
  move.goTo(seat, { step: 'battle' }, { battled: [home.monster.id] });
  move.tell({ type: 'battleBegan', seat, battle, contest });
  carryOn(move, battle);
}

export function keepBattle(move: Move, battle: Battle): void {
  move.set('battles', battle.seat, battle);
}

/** Waits for a player, or lets the opposition act. */
function carryOn(move: Move, battle: Battle): void {
  const { rulings } = move.game;
  if (battle[battle.next].seat) keepBattle(move, battle);
  else act(move, battle, battle.kind === 'wild' ? wildAction(rulings, battle) : rivalAction(rulings, battle, 'away'));
}

function resultOf(battle: Battle, blow: BlowEvent): BattleResult | null {
  if (blow.type === 'triedEscape' && blow.won) return { how: 'escaped', side: blow.side };
  if (blow.type === 'triedCapture' && blow.won) return { how: 'caught' };
  const foe = otherSide(blow.side);
  return battle[foe].monster.health === 0 ? { how: 'fainted', side: foe } : null;
}

export function act(move: Move, before: Battle, action: BattleAction): void {
  const blow = strike(move, before, action);
  const battle = afterBlow(before, blow);
  const result = resultOf(battle, blow);
  const next = passed(battle);
  if (isLastCapture(battle) && !isLastCapture(before)) keepBattle(move, battle);
  else if (result) endBattle(move, battle, result);
  else if (next.round > move.game.rulings.lastBattleRound) endBattle(move, battle, { how: 'undecided' });
  else carryOn(move, next);
}
