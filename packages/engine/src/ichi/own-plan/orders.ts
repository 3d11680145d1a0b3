// The referee's three answers to a plan: a ruling, the telling of its outcome, or sending it back.
import type { Refusal } from '../commands.ts';
import { curioName } from '../creations/reveal.ts';
import { isItem } from '../items.ts';
import type { Move } from '../move.ts';
import type { OwnPlanOrder } from './commands.ts';
import { isTrailEffect, type OwnPlan, type PlanEffect } from './own-plan.ts';
import { rollPlan, ruledCheck } from './ruling.ts';
import { dropPlan, settlePlan, whyNotTold } from './settle.ts';
import { planCheck } from './view.ts';

function objectionTo({ before }: Move, { seat, situation }: OwnPlan, effects: PlanEffect[]): Refusal | null {
  const sighted = before.trainers[seat]?.expedition?.leg.at === 'sighting';
  const { mostGranted } = before.rulings;
  for (const effect of effects) {
    if ((isTrailEffect(effect) && situation.at !== 'trail') || (effect.is === 'joins' && !sighted))
      return { code: 'notThere' };
    if (effect.is === 'item' && !isItem(effect.item) && !curioName(before, effect.item)) return { code: 'noSuchThing' };
    if (!('amount' in effect)) continue;
    const least = effect.is === 'xp' ? 1 : -mostGranted;
    if (effect.amount === 0 || effect.amount < least || effect.amount > mostGranted)
      return { code: 'outOfRange', field: 'amount' };
  }
  return null;
}

/** The almanac lacks a created item until somebody has it, so a stake carries its name. */
const named = ({ before }: Move, effects: PlanEffect[]): PlanEffect[] =>
  effects.map((effect) => {
    if (effect.is !== 'item') return effect;
    const { is, item, count } = effect;
    const name = curioName(before, item);
    return { is, item, count, ...(name && { name }) };
  });

function rule(move: Move, plan: OwnPlan, order: OwnPlanOrder & { type: 'rulePlan' }): Refusal | null {
  const { tag, without, factors, listed, gains, risks } = order;
  if (listed !== null && !plan.situation.listed[listed]) return { code: 'noSuchThing' };
  if (factors.some(({ name }) => name === '')) return { code: 'outOfRange', field: 'name' };
  const refusal = objectionTo(move, plan, [...gains, ...risks]);
  const check = tag && ruledCheck(planCheck(move.before, plan, tag), without, factors);
  if (!refusal) rollPlan(move, plan, { by: null, check, listed, gains: named(move, gains), risks: named(move, risks) });
  return refusal;
}

export function answerPlan(move: Move, order: OwnPlanOrder): Refusal | null {
  const plan = Object.values(move.before.ownPlans).find(({ id }) => id === order.plan);
  if (!plan) return { code: 'planGone' };
  const { ruling } = plan;
  if (order.type === 'narratePlan') {
    if (!ruling) return { code: 'planNotRolled' };
    const { effects = ruling.effects, text } = order;
    const refusal = whyNotTold(move.before, plan.id) ?? objectionTo(move, plan, order.effects ?? []);
    if (!refusal) settlePlan(move, plan, { ...ruling, by: null, effects: named(move, effects) }, text);
    return refusal;
  }
  if (ruling) return { code: 'planRolled' };
  if (order.type === 'rulePlan') return rule(move, plan, order);
  dropPlan(move, plan, 'returned', null, order.text);
  return null;
}
