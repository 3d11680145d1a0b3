// What comes of a plan that has been rolled for, in each kind of situation.
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { entryOf } from '../content/almanac.ts';
import type { Approach, Effect } from '../content/lore.ts';
import { bringHome } from '../expedition/aftermath.ts';
import { befall } from '../expedition/befall.ts';
import { carryOn } from '../expedition/carry-on.ts';
import { comeHome, contextOf, type ExpeditionContext, everyone } from '../expedition/context.ts';
import { stakesOf } from '../expedition/effects.ts';
import { isFortune, takeFortune } from '../expedition/fortunes.ts';
import { noteTry } from '../expedition/plea.ts';
import { effectsIn } from '../expedition/prospects.ts';
import { isForestalled, tellRescue } from '../expedition/rescue-scene.ts';
import { isHarm } from '../expedition/stakes.ts';
import { battleWild } from '../expedition/wild.ts';
import { endVisit } from '../folk/reply.ts';
import type { Move } from '../move.ts';
import { addRank, payMoney, payXp } from '../rewards.ts';
import { isBeatenToQuest } from '../staging/quests.ts';
import { standBy } from '../story/audience.ts';
import type { Venue } from '../story/story.ts';
import { joinTeam } from '../team/join.ts';
import { type OwnPlan, type PlanEffect, type PlanRuling, stakeOf } from './own-plan.ts';
import { MONTH_PRIZES } from './situations.ts';

const helperOf = ({ check }: PlanRuling): string | null => check?.helper ?? null;

/** Those that mean the same anywhere. Any other is passed over. */
function payEffects(move: Move, seat: SeatId, effects: PlanEffect[], helper: string | null): void {
  for (const effect of effects) {
    if (effect.is === 'xp') payXp(move, seat, effect.amount, 'plan', helper);
    else if (effect.is === 'rank') addRank(move, seat, effect.amount, 'plan');
    else if (effect.is === 'money') payMoney(move, seat, effect.amount, 'plan');
    else if (isSceneEffect(effect) && isFortune(effect)) takeFortune(move, seat, effect, helper);
  }
}

const isSceneEffect = (effect: PlanEffect): effect is PlanEffect & Effect =>
  !['xp', 'rank', 'joins'].includes(effect.is);

/** An approach that cannot fail has its price either way. */
function borrowed(approach: Approach | undefined, passed: boolean, hurts: (effect: Effect) => boolean): Effect[] {
  if (!approach) return [];
  if (passed) return approach.success.effects;
  return approach.check ? (approach.failure?.effects ?? []) : approach.success.effects.filter(hurts);
}

function inMeeting(context: ExpeditionContext, { text: label }: OwnPlan, ruling: PlanRuling, text: string): void {
  const { leg, hidden } = context.expedition;
  if (leg.at !== 'meeting') return;
  const { kind } = leg.meeting;
  if (kind === 'rescue' ? isForestalled(context) : isBeatenToQuest(context)) {
    comeHome(context);
    return;
  }
  const approach = hidden.scene?.approaches[ruling.listed ?? -1];
  const hurts = (effect: Effect) => stakesOf(context, effect).some(isHarm);
  const effects = [...borrowed(approach, ruling.passed, hurts), ...ruling.effects.filter(isSceneEffect)];
  if (kind === 'rescue') tellRescue(context, leg.meeting, text);
  if (kind === 'plea') noteTry(context, approach?.label ?? label, ruling.passed);
  befall(context, effectsIn(context, { text, effects }), helperOf(ruling));
}

function atSighting(context: ExpeditionContext, ruling: PlanRuling): void {
  const { move, seat, expedition } = context;
  if (expedition.leg.at !== 'sighting') return;
  const legamon = copyOf(expedition.hidden.herd?.[seat] ?? expedition.leg.legamon);
  const effects = ruling.effects.filter(isSceneEffect);
  const joins = ruling.effects.some(({ is }) => is === 'joins');
  const fight = effects.find((effect) => effect.is === 'battle' && (effect.foe === 'wild' || effect.foe === 'angry'));
  const spurns = ruling.listed !== null && !ruling.passed;
  if (ruling.listed !== null && ruling.passed) payXp(move, seat, 1, 'befriended', helperOf(ruling));
  if (joins) joinTeam(move, seat, legamon);
  if (joins || !(fight || spurns)) {
    befall(context, effects, helperOf(ruling));
    return;
  }
  // The wild battle at stake is with this legamon, and no other.
  payEffects(move, seat, effects, helperOf(ruling));
  battleWild(context, legamon, fight?.is === 'battle' && fight.foe === 'wild' ? 'calm' : 'angry');
}

function onTheTrail(move: Move, plan: OwnPlan, ruling: PlanRuling, text: string): void {
  const earned = ruling.effects.filter((effect) => !isSceneEffect(effect));
  const gains = earned.filter((effect) => !isHarm(stakeOf(effect)));
  const context = contextOf(move, plan.seat);
  // As with a listed approach, the party shares the gains and the planner alone bears the harm.
  for (const { seat } of everyone(context).filter((each) => plan.party.includes(each.seat)))
    payEffects(move, seat, seat === plan.seat ? earned : gains, helperOf(ruling));
  if (context.expedition.leg.at === 'sighting') atSighting(context, ruling);
  else inMeeting(context, plan, ruling, text);
  carryOn(move, plan.seat);
}

function getOut(move: Move, seat: SeatId): void {
  const { plight } = move.trainer(seat);
  if (plight?.beacon) move.remove('beacons', plight.beacon);
  bringHome(move, seat);
}

/** `stands`: the trainer still faces what the plan was for. If not, only what can befall them anywhere does. */
export function applyOutcome(move: Move, plan: OwnPlan, ruling: PlanRuling, text: string, stands: boolean): void {
  const { seat, situation } = plan;
  const { at, which } = situation;
  const { passed, listed } = ruling;
  if (at === 'trail' && stands) {
    onTheTrail(move, plan, ruling, text);
    return;
  }
  const forMonth = at === 'major' || at === 'minor';
  const prize = forMonth && passed ? MONTH_PRIZES[listed ?? -1] : undefined;
  if (forMonth || at === 'stuck') move.trainer(seat).took[at === 'major' ? 'major' : 'minor'] = true;
  payEffects(move, seat, [...(prize ? [prize[1]] : []), ...ruling.effects], helperOf(ruling));
  if (!stands) return;
  if (at === 'stuck' && passed && listed !== null) getOut(move, seat);
  if (at === 'audience' && listed !== null) standBy(move, seat, which as Venue, listed, passed, text);
  if (at !== 'visit') return;
  const approach = entryOf(move.trainer(seat).folk.visits, which).hidden[listed ?? -1];
  const costs = (effect: Effect) => effect.is === 'money' && effect.amount < 0;
  endVisit(move, seat, which, borrowed(approach, passed, costs), helperOf(ruling));
}
