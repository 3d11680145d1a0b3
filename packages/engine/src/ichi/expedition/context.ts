// An expedition in the middle of a move: what every rule of the trail works on.
import type { SeatId } from '../../core/ruleset.ts';
import type { Trainer } from '../campaign.ts';
import type { Check } from '../check.ts';
import type { Refusal } from '../commands.ts';
import type { EventOf } from '../events.ts';
import type { ItemId } from '../items.ts';
import type { Move } from '../move.ts';
import type { PlayerView } from '../view-types.ts';
import type { Expedition, ExpeditionView, Leg } from './expedition.ts';

export interface ExpeditionContext {
  move: Move;
  seat: SeatId;
  trainer: Trainer;
  expedition: Expedition;
}

/** `over`: the expedition is at an end. `lodged`: it goes on, with no need to camp. `busy`: the day has more in it. */
export type Evening = 'over' | 'camp' | 'lodged' | 'busy';

export function contextOf(move: Move, seat: SeatId): ExpeditionContext {
  const trainer = move.trainer(seat);
  if (!trainer.expedition) throw new Error(`${seat} is not on an expedition`);
  return { move, seat, trainer, expedition: trainer.expedition };
}

/** The expedition that a trainer is on, if it stands at one of these legs. */
export function expeditionAt({ own, trainer }: PlayerView, ...legs: Leg['at'][]): ExpeditionView | null {
  return trainer.expedition && !own.battle && legs.includes(trainer.expedition.leg.at) ? trainer.expedition : null;
}

/** Shuts a choice for want of an item. */
export const lacking = ({ trainer }: PlayerView, thing: ItemId): { shut?: Refusal } =>
  thing in trainer.pack ? {} : { shut: { code: 'needsThing', thing } };

export function attempt(
  { move, seat }: ExpeditionContext,
  purpose: EventOf<'checked'>['purpose'],
  check: Check,
): boolean {
  const rolled = move.check(check);
  move.tell([seat], { type: 'checked', seat, purpose, check: rolled });
  return rolled.passed;
}

export function comeHome({ move, seat, trainer, expedition }: ExpeditionContext): void {
  const { goal, hidden } = expedition;
  trainer.expedition = null;
  trainer.restless = 0;
  move.tell('all', { type: 'returned', seat, place: trainer.place, kind: goal.kind, achieved: hidden.achieved });
}
