// Players who are not there: the clock of a duel, bots that stand in, and resignations.
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { type Battle, otherSide, type SideName, sideOf } from './battle.ts';
import { Bout } from './bout.ts';
import { endBattle } from './end.ts';

/** Only a person in a duel is timed. */
const isTimed = (battle: Battle): boolean =>
  battle.kind === 'duel' && battle.awaiting.some((side) => !battle[side].auto);

/** Gives those who must now choose their time to think. */
export function windClock(move: Move, battle: Battle): void {
  battle.due = isTimed(battle) ? move.now + 1000 * move.before.rulings.duelTurnSeconds : null;
}

/** Both sides think on one clock, so what one of them does gives the other no more time. */
export function keepClock(move: Move, battle: Battle): void {
  if (battle.due === null || !isTimed(battle)) windClock(move, battle);
}

export function setAuto(move: Move, battle: Battle, side: SideName, on: boolean): void {
  battle[side].auto = on;
  keepClock(move, battle);
}

/** For whoever has yet to choose. */
export function handToBot(move: Move, battle: Battle): void {
  for (const side of battle.awaiting) setAuto(move, battle, side, true);
}

/** Forfeits, whether or not the foe would accept it. The seat must still have its trainer. */
export function abandon(move: Move, battle: Battle, seat: SeatId): void {
  if (!battle.result) endBattle(new Bout(move, battle), { how: 'forfeit', winner: otherSide(sideOf(battle, seat)) });
}
