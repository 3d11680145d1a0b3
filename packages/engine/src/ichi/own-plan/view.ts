// Who sees a plan: its writer's party, the referee, and with no referee the players who may judge it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import { type Check, checkFor } from '../check.ts';
import { entryOf, TAGS, type Tag } from '../content/almanac.ts';
import { trailCheck } from '../expedition/trail-checks.ts';
import type { PlayerView } from '../view-types.ts';
import {
  type OwnPlan,
  type OwnPlans,
  PEER_BOUNDS,
  PLAN_LIMITS,
  type PlanRecord,
  type PlanView,
  sharedPlans,
} from './own-plan.ts';

/** With all that the trainer has in their favour, and against them. */
export function planCheck(game: Campaign, { seat, situation }: OwnPlan, tag: Tag): Check {
  const trainer = entryOf(game.trainers, seat);
  return situation.at === 'trail' && trainer.expedition
    ? trailCheck(game, trainer, trainer.expedition, tag)
    : checkFor(game.almanac, trainer, tag);
}

export function planViewOf(game: Campaign, plan: OwnPlan): PlanView {
  const checks = Object.fromEntries(TAGS.map((tag) => [tag, planCheck(game, plan, tag)]));
  return { ...plan, checks: checks as PlanView['checks'] };
}

export function recordOf({ planRecords, month }: Pick<Campaign, 'planRecords' | 'month'>, seat: SeatId): PlanRecord {
  const record = planRecords[seat];
  return record?.month === month ? record : { month, sent: 0, judgedByPlayers: 0, verdict: record?.verdict ?? null };
}

export const hasPeerRolls = (game: Pick<Campaign, 'planRecords' | 'month'>, seat: SeatId): boolean =>
  recordOf(game, seat).judgedByPlayers < PEER_BOUNDS.rollsAMonth;

/** Whoever rolls the dice has the telling too. */
export const isJudge = (game: Campaign, { seat, ruling }: OwnPlan, viewer: SeatId): boolean =>
  viewer !== seat && (ruling ? ruling.by === viewer : !game.officials.referee && hasPeerRolls(game, seat));

export function ownPlansOf(game: Campaign, seat: SeatId): OwnPlans {
  const { sent, verdict } = recordOf(game, seat);
  const plans = Object.values(game.ownPlans).filter((plan) => plan.party.includes(seat) || isJudge(game, plan, seat));
  return {
    plans: plans.map((plan) => planViewOf(game, plan)),
    room: game.officials.referee || hasPeerRolls(game, seat) ? PLAN_LIMITS.sent - sent : 0,
    verdict,
  };
}

/** Whether the writer and their party have nothing to do but wait for the judge. */
function isIdle(
  { took, expedition }: Pick<Trainer, 'took'> & { expedition: object | null },
  { situation: { at } }: OwnPlan,
): boolean {
  return at === 'major' || at === 'minor' ? !expedition && took[at === 'major' ? 'minor' : 'major'] : true;
}

export const awaitsJudge = ({ own, seat, trainer }: PlayerView): boolean =>
  !own.battle && sharedPlans(own.ownPlans.plans, seat).some((plan) => isIdle(trainer, plan));

/** Of the seats that owe a decision, those that wait on a plan are let off, and its judges are asked instead. */
export function askedOf(game: Campaign, owing: SeatId[]): SeatId[] {
  const plans = Object.values(game.ownPlans);
  const idle = plans.flatMap((plan) => (isIdle(entryOf(game.trainers, plan.seat), plan) ? plan.party : []));
  const isJudging = (seat: SeatId) => seat in game.trainers && plans.some((plan) => isJudge(game, plan, seat));
  return game.seats.filter((seat) => (owing.includes(seat) && !idle.includes(seat)) || isJudging(seat));
}
