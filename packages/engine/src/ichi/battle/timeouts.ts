// Players who are not there: the clock of a duel, bots that stand in, and resignations.
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { type Battle, otherSide, type SideName, sideOf, sideToAct } from './battle.ts';
import { Bout } from './bout.ts';
import { endBattle } from './end.ts';

/** Gives the side that must decide its time to think. Only a person in a duel is timed. */
export function windClock(move: Move, battle: Battle): void {
  const timed = battle.kind === 'duel' && !battle.result && !battle[sideToAct(battle)].auto;
  battle.due = timed ? move.now + 1000 * move.before.rulings.duelTurnSeconds : null;
}

export function setAuto(move: Move, battle: Battle, side: SideName, on: boolean): void {
  battle[side].auto = on;
  if (side === sideToAct(battle)) windClock(move, battle);
}

/** The opposition needs no bot. */
export function handToBot(move: Move, battle: Battle, side: SideName): void {
  if (battle[side].seat !== null) setAuto(move, battle, side, true);
}

/** Forfeits, whether or not the foe would accept it. The seat must still have its trainer. */
export function abandon(move: Move, battle: Battle, seat: SeatId): void {
  if (!battle.result) endBattle(new Bout(move, battle), { how: 'forfeit', winner: otherSide(sideOf(battle, seat)) });
}
