// What a battle on the trail means for the expedition.
import type { Battle } from '../battle/battle.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { settleThreat } from './call.ts';
import { contextOf } from './context.ts';
import { endEncounter } from './day.ts';
import { delay } from './pace.ts';
import { becomeStuck } from './stuck.ts';

export function afterTrailBattle(move: Move, { kind, home: { seat }, result, repel }: Battle): void {
  // A trainer who resigned in the battle has no expedition to go on with.
  if (seat === null || !result || !move.game.trainers[seat]?.expedition) return;
  const context = contextOf(move, seat);
  context.expedition.repel ||= repel;
  if (context.expedition.goal.kind === 'call' && result.winner === 'home') settleThreat(context);
  if (kind === 'bandits' && result.how === 'ran') delay(context);
  if (kind === 'bandits' && result.winner === 'away') {
    payMoney(move, seat, -Math.floor(context.trainer.money * move.before.rulings.banditsShare), 'trail');
    becomeStuck(context, 'bandits');
  } else endEncounter(context);
}
