// Ruling on a plan: the check that its judge sets, and the roll.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { type Bonus, type Check, targetOf } from '../check.ts';
import { contextOf } from '../expedition/context.ts';
import type { Move } from '../move.ts';
import { type OwnPlan, PEER_BOUNDS, type PlanEffect } from './own-plan.ts';
import { recordOf } from './view.ts';

export interface Factor {
  name: string;
  amount: number;
}

/** The trainer's own check, less the bonuses that do not count here, and with the judge's factors. */
export function ruledCheck(own: Check, without: number[], factors: Factor[]): Check {
  const bonuses: Bonus[] = [
    ...own.bonuses.filter((_, index) => !without.includes(index)),
    ...factors.map(({ name, amount }) => ({ why: 'judged' as const, amount, name })),
  ];
  return { ...own, bonuses, target: targetOf(bonuses) };
}

/** A player may only lean on the check, and never makes it a near certainty. */
export function peerCheck(own: Check, favour: number): Check {
  const factors = favour === 0 ? [] : [{ name: favour > 0 ? 'a good plan' : 'a long shot', amount: favour }];
  const check = ruledCheck(own, [], factors);
  return { ...check, target: Math.min(check.target, PEER_BOUNDS.bestTarget), advantage: false };
}

interface Terms {
  by: SeatId | null;
  check: Check | null;
  listed: number | null;
  gains: PlanEffect[];
  risks: PlanEffect[];
}

/** On the planner's open dice, whoever asks for the roll. From here on the plan cannot be taken back. */
export function rollPlan(move: Move, { seat, party }: OwnPlan, { by, check, listed, gains, risks }: Terms): void {
  const faces = check ? move.openBy(seat)(check.advantage ? 2 : 1, 6) : [];
  const passed = !check || Math.min(...faces) <= check.target;
  const rolled = check && { ...check, faces, passed };
  move.edit('ownPlans', seat).ruling = copyOf({ by, check: rolled, passed, listed, effects: passed ? gains : risks });
  if (rolled)
    move.tell('all', { type: 'planRolled', seat, judge: by, check: { ...rolled, bonuses: [], helper: null } });
  // Votes for a listed approach could otherwise carry the party past a roll that has failed.
  if (party.length > 1) delete contextOf(move, seat).expedition.hidden.votes;
  if (by === null) return;
  const record = recordOf(move.game, seat);
  move.set('planRecords', seat, { ...record, judgedByPlayers: record.judgedByPlayers + 1 });
}
