// What a battle on the trail means for the expedition.

import { alliedSides, type Battle } from '../battle/battle.ts';
import { isAble } from '../legamon.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { carryOn } from './carry-on.ts';
import { contextOf, everyone } from './context.ts';
import { endEncounter } from './day.ts';
import { delay } from './pace.ts';
import { becomeStuck } from './stuck.ts';
import { beatThreat } from './threat.ts';

export function afterTrailBattle(move: Move, battle: Battle): void {
  const {
    kind,
    home: { seat },
    result,
    repel,
  } = battle;
  // A trainer who resigned in the battle has no expedition to go on with.
  if (seat === null || !result || !move.game.trainers[seat]?.expedition) return;
  const context = contextOf(move, seat);
  context.expedition.repel ||= repel;
  const { goal } = context.expedition;
  const call = goal.kind === 'call' ? move.game.calls[goal.call] : undefined;
  if (call?.kind === 'threat' && result.winner === 'home') beatThreat(context, call);
  if (kind === 'bandits' && result.how === 'ran') delay(context);
  if (kind === 'bandits' && result.winner === 'away') {
    const beaten = alliedSides(battle).filter(({ team }) => !battle.allies || !team.some(isAble));
    for (const member of everyone(context).filter((each) => beaten.some((side) => side.seat === each.seat))) {
      payMoney(move, member.seat, -Math.floor(member.trainer.money * move.before.rulings.banditsShare), 'trail');
      becomeStuck(member, 'bandits');
    }
    if (!context.trainer.expedition) return;
  }
  endEncounter(context);
  carryOn(move, seat);
}
