// What a battle on the trail means for the expedition.
import type { Battle, BattleResult } from '../battle/battle.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { settleThreat } from './call.ts';
import { endEncounter } from './day.ts';
import { delay } from './pace.ts';
import { becomeStuck } from './stuck.ts';
import { inSix } from './tables.ts';
import { type Trip, tripOf } from './trip.ts';

/** Running from bandits loses the day. Losing to them costs money, and perhaps the trainer's freedom. */
function isTakenByBandits(trip: Trip, { how, winner }: BattleResult): boolean {
  const { move, seat, trainer } = trip;
  const { banditsShare, banditsTake } = move.before.rulings;
  if (how === 'ran') delay(trip);
  if (winner !== 'away') return false;
  payMoney(move, seat, -Math.floor(trainer.money * banditsShare), 'trail');
  return inSix(move.roller, banditsTake);
}

export function afterTrailBattle(move: Move, { kind, home: { seat }, result, repel }: Battle): void {
  // A trainer who resigned in the battle has no expedition to go on with.
  if (seat === null || !result || !move.game.trainers[seat]?.expedition) return;
  const trip = tripOf(move, seat);
  trip.expedition.repel ||= repel;
  if (trip.expedition.goal.kind === 'call' && result.winner === 'home') settleThreat(trip);
  if (kind === 'bandits' && isTakenByBandits(trip, result)) becomeStuck(trip, 'bandits');
  else endEncounter(trip);
}
