// What a plan's writer may do, and another player who judges it.

import { copyOf } from '../../core/draft.ts';
import { entryOf, TAGS } from '../content/almanac.ts';
import type { Move, Rule, Rules } from '../move.ts';
import { takeLead } from '../party/votes.ts';
import type { OwnTrainer, PlayerView } from '../view-types.ts';
import type { OwnPlanCommand } from './commands.ts';
import { type OwnPlan, PEER_BOUNDS, PLAN_LIMITS, type PlanView, sharedPlans } from './own-plan.ts';
import { peerCheck, rollPlan } from './ruling.ts';
import { dropPlan, settlePlan, surroundingsOf, whyNotTold } from './settle.ts';
import { situationsOf } from './situations.ts';
import { planCheck, recordOf } from './view.ts';

const words = (required: boolean) => ({ text: { kind: 'text', max: PLAN_LIMITS.text, required } }) as const;

/** One for the month does not hold up an expedition, on which neither action can be spent. */
const holdsUp = (
  { ruling, situation, party }: OwnPlan,
  { seat, expedition }: Pick<OwnTrainer, 'seat' | 'expedition'>,
) => ruling !== null && party.includes(seat) && (situation.at === 'trail' || !expedition);

/** The dice have been rolled for a plan of this seat's, which may do nothing else until the outcome is applied. */
export const awaitsOutcome = ({ own, trainer }: PlayerView): boolean =>
  !own.battle && own.ownPlans.plans.some((plan) => holdsUp(plan, trainer));

/** The plans of others that wait for this player to roll, or to tell what happened. */
export const plansToJudge = ({ open, own, seat }: PlayerView): PlanView[] =>
  own.ownPlans.plans.filter(
    (plan) => plan.seat !== seat && (plan.ruling ? plan.ruling.by === seat : !open.officials.referee),
  );

function planIn({ before }: Move, wanted: (plan: OwnPlan) => boolean): OwnPlan {
  const plan = Object.values(before.ownPlans).find(wanted);
  if (!plan) throw new Error('There is no such plan');
  return plan;
}

const named = (move: Move, id: string) => planIn(move, (plan) => plan.id === id);

const proposePlan: Rule<'proposePlan'> = {
  offer(playerView) {
    const { open, own, seat } = playerView;
    if (open.closing || (own.party?.out && !own.party.say)) return [];
    const pending = sharedPlans(own.ownPlans.plans, seat).length > 0;
    const code = pending ? 'planPending' : own.ownPlans.room < 1 && 'tooManyPlans';
    return situationsOf(playerView).map(({ at, which }) => ({
      command: { type: 'proposePlan', at, which, text: 'I look for another way.' },
      ranges: words(true),
      free: true,
      ...(code && { shut: { code } }),
    }));
  },
  resolve(move, seat, { at, which, text }) {
    const around = surroundingsOf(move.before, seat);
    const situation = around && situationsOf(around).find((each) => each.at === at && each.which === which);
    if (!around || !situation) throw new Error(`${seat} faces no ${at}`);
    // A calm legamon is one member's own affair.
    const party = around.trainer.expedition?.leg.at === 'meeting' ? move.company(seat) : [seat];
    takeLead(move, seat);
    const record = recordOf(move.before, seat);
    move.set('planRecords', seat, { ...record, sent: record.sent + 1 });
    move.set('ownPlans', seat, { id: move.newId(), seat, party, situation: copyOf(situation), text, ruling: null });
    move.tell(party, { type: 'planProposed', seat, at, title: situation.title, text });
  },
};

const withdrawPlan: Rule<'withdrawPlan'> = {
  offer: ({ own, seat }) =>
    own.ownPlans.plans.some((plan) => plan.seat === seat && !plan.ruling)
      ? [{ command: { type: 'withdrawPlan' }, free: true }]
      : [],
  resolve: (move, seat) => dropPlan(move, entryOf(move.before.ownPlans, seat), 'withdrawn'),
};

const takeOutcome: Rule<'takeOutcome'> = {
  offer(playerView) {
    const owed = playerView.open.waiting.includes(playerView.seat);
    return awaitsOutcome(playerView) ? [{ command: { type: 'takeOutcome' }, ...(!owed && { free: true }) }] : [];
  },
  resolve(move, seat) {
    const plan = planIn(move, (each) => holdsUp(each, entryOf(move.before.trainers, seat)));
    if (plan.ruling) settlePlan(move, plan, plan.ruling, '');
  },
};

const isGone = ({ ownPlans }: Move['before'], { plan }: { plan: string }) =>
  Object.values(ownPlans).some(({ id }) => id === plan) ? null : ({ code: 'planGone' } as const);

const judgePlan: Rule<'judgePlan'> = {
  offer: (playerView) =>
    plansToJudge(playerView).flatMap(({ id, ruling, situation }) => {
      const values = situation.listed.flatMap(({ free }, index) => (free ? index : []));
      const [listed] = values;
      if (ruling || listed === undefined) return [];
      return {
        command: { type: 'judgePlan', plan: id, tag: TAGS[0], favour: 0, listed },
        ranges: {
          tag: { kind: 'oneOf', values: TAGS },
          favour: { kind: 'integer', min: -PEER_BOUNDS.favour, max: PEER_BOUNDS.favour },
          listed: { kind: 'oneOf', values },
        },
        free: true,
      };
    }),
  expired: isGone,
  resolve(move, by, { plan: id, tag, favour, listed }) {
    const plan = named(move, id);
    const check = peerCheck(planCheck(move.before, plan, tag), favour);
    rollPlan(move, plan, { by, check, listed, gains: [], risks: [] });
  },
};

const narratePlan: Rule<'narratePlan'> = {
  offer: (playerView) =>
    plansToJudge(playerView).flatMap(({ id, ruling }) =>
      ruling ? { command: { type: 'narratePlan', plan: id, text: '' }, ranges: words(false), free: true } : [],
    ),
  expired: isGone,
  veto: (game, { plan }) => whyNotTold(game, plan),
  resolve(move, _, { plan: id, text }) {
    const plan = named(move, id);
    if (plan.ruling) settlePlan(move, plan, plan.ruling, text);
  },
};

const returnPlan: Rule<'returnPlan'> = {
  offer: (playerView) =>
    plansToJudge(playerView).flatMap(({ id, ruling }) =>
      ruling ? [] : { command: { type: 'returnPlan', plan: id, text: '' }, ranges: words(false), free: true },
    ),
  expired: isGone,
  resolve: (move, by, { plan, text }) => dropPlan(move, named(move, plan), 'returned', by, text),
};

export const OWN_PLAN_RULES: Rules<OwnPlanCommand['type']> = {
  proposePlan,
  withdrawPlan,
  takeOutcome,
  judgePlan,
  narratePlan,
  returnPlan,
};
