// The end of a plan: it is told and applied, sent back, withdrawn, or overtaken by events.
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { battleOf, type Campaign } from '../campaign.ts';
import type { EventOf } from '../events.ts';
import type { Move } from '../move.ts';
import { audiencesFor } from '../story/view.ts';
import { applyOutcome } from './outcome.ts';
import { type OwnPlan, type PlanRuling, type PlanVerdict, stakeOf } from './own-plan.ts';
import { hasActionLeft, isSameSituation, type Surroundings, situationsOf } from './situations.ts';
import { recordOf } from './view.ts';

export function surroundingsOf(game: Campaign, seat: SeatId): Surroundings | null {
  const trainer = game.trainers[seat];
  if (!trainer) return null;
  const own = { battle: battleOf(game.battles, seat) ?? null, story: { audiences: audiencesFor(game, trainer) } };
  return { open: game, own, trainer };
}

function stands(game: Campaign, { seat, situation }: OwnPlan): boolean {
  const around = surroundingsOf(game, seat);
  const { at } = situation;
  // One for the month waits while the other action is taken, however far from town that leads.
  if (around && (at === 'major' || at === 'minor')) return !around.trainer.done && hasActionLeft(around, at);
  return around !== null && situationsOf(around).some((each) => isSameSituation(each, situation));
}

const hearersOf = ({ party }: OwnPlan, by: SeatId | null): SeatId[] => [...new Set([...party, ...(by ? [by] : [])])];

function leaveVerdict(move: Move, plan: OwnPlan, end: Pick<PlanVerdict, 'how' | 'by' | 'check' | 'text' | 'stakes'>) {
  const { id, seat, situation, text } = plan;
  const verdict = { id, seat, at: situation.at, title: situation.title, plan: text, ...end };
  for (const reader of plan.party.filter((each) => move.game.seats.includes(each)))
    move.set('planRecords', reader, { ...recordOf(move.game, reader), verdict: copyOf(verdict) });
}

export function dropPlan(
  move: Move,
  plan: OwnPlan,
  why: EventOf<'planDropped'>['why'],
  by: SeatId | null = null,
  text = '',
): void {
  const { seat, situation } = plan;
  move.remove('ownPlans', seat);
  move.tell(hearersOf(plan, by), { type: 'planDropped', seat, judge: by, title: situation.title, why, text });
  if (why !== 'withdrawn') leaveVerdict(move, plan, { how: why, by, check: null, text, stakes: [] });
}

export function settlePlan(move: Move, plan: OwnPlan, ruling: PlanRuling, text: string): void {
  const { seat, situation } = plan;
  const { by, check, passed, effects } = ruling;
  const standing = stands(move.game, plan);
  const listed = situation.listed[ruling.listed ?? -1];
  const stakes = [...(listed?.[passed ? 'pass' : 'fail'] ?? []), ...effects.map(stakeOf)];
  move.remove('ownPlans', seat);
  move.tell(hearersOf(plan, by), { type: 'planSettled', seat, judge: by, title: situation.title, passed, text });
  leaveVerdict(move, plan, { how: passed ? 'passed' : 'failed', by, check, text, stakes });
  move.turnTo(seat);
  applyOutcome(move, plan, ruling, text, standing);
}

/** Time is up. A roll that has been made counts, told or not. */
export function lapsePlans(move: Move): void {
  for (const plan of Object.values(move.game.ownPlans)) {
    if (!plan.ruling) dropPlan(move, plan, 'lapsed');
    else if (!battleOf(move.game.battles, plan.seat)) settlePlan(move, plan, plan.ruling, '');
  }
}

/** A party may split while its plan waits. */
function keepCompany(move: Move, plan: OwnPlan): void {
  const party = plan.party.filter((seat) => seat === plan.seat || move.company(plan.seat).includes(seat));
  if (party.length < plan.party.length) move.set('ownPlans', plan.seat, { ...plan, party });
}

/** After every act. Any listed choice, a bot's included, is the end of a plan that still waits for its judge. */
export function followPlans(move: Move): void {
  const { game, before, sender } = move;
  const read = game.planRecords[sender];
  if (read?.verdict && read.verdict === before.planRecords[sender]?.verdict)
    move.set('planRecords', sender, { ...read, verdict: null });
  for (const plan of Object.values(game.ownPlans)) {
    if (!game.trainers[plan.seat]) move.remove('ownPlans', plan.seat);
    else if (stands(game, plan)) keepCompany(move, plan);
    else if (!plan.ruling) dropPlan(move, plan, game.closing ? 'lapsed' : 'withdrawn');
    else if (!battleOf(game.battles, plan.seat)) settlePlan(move, plan, plan.ruling, '');
  }
  if (game.closing) lapsePlans(move);
}

/** A duel can begin between the roll and the telling, and a team that is in a battle cannot be touched. */
export function whyNotTold({ ownPlans, battles }: Campaign, id: string) {
  const fighting = Object.values(ownPlans).some((plan) => plan.id === id && battleOf(battles, plan.seat));
  return fighting ? ({ code: 'otherBusy' } as const) : null;
}
