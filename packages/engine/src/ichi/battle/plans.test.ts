import { expect, test } from 'vitest';
import { streamOf } from '../../core/dice.ts';
import { seededDice } from '../../core/random.ts';
import { entryOf, TYPES } from '../content/almanac.ts';
import { ALMANAC } from '../content/base.ts';
import { hasEffect } from '../content/effects.ts';
import { hatch } from '../team/hatch.ts';
import { frontier } from '../testing/frontier.ts';
import { answersPlan, dealPlans, moveTaught, PLAN_IDS, type PlanId } from './plans.ts';
import { startBattle } from './start.ts';

test('no two of a region’s leaders share a plan', () => {
  const plans = dealPlans(['1', '2', '3', '4', '5'], streamOf(seededDice(1), 'hidden'));
  expect(new Set(Object.values(plans)).size).toBe(5);
});

test.each(PLAN_IDS)('%s has answers among the moves of at least six types', (plan) => {
  const types = Object.values(ALMANAC.moves).flatMap((move) => (answersPlan(plan, move) ? move.type : []));
  expect(new Set(types).size).toBeGreaterThanOrEqual(6);
});

test.each(TYPES)('an ambush by a %s gym is effective against a type that would be brought against it', (type) => {
  const taught = entryOf(ALMANAC.moves, moveTaught(ALMANAC, 'ambush', type) ?? '');
  expect(ALMANAC.chart[taught.type].effective.some((prey) => ALMANAC.chart[prey].effective.includes(type))).toBe(true);
});

function opening(plan: PlanId) {
  const table = frontier({ ann: {} }, { almanac: ALMANAC }).loose();
  table.do((move) => {
    move.trainer('ann').team = [hatch(move, 'dogie', 5)];
    const away = { name: 'Lena', look: 0, team: [hatch(move, 'stovestoat', 5)], plan, readable: true };
    startBattle(move, { kind: 'gym', scenery: 'gym', home: { seat: 'ann' }, away });
  });
  return table.battle();
}

test('a leader opens by the plan', () => {
  expect(opening('homeWeather')?.field?.type).toBe('fire');
  const intent = opening('bigSwing')?.away.intent;
  expect(intent?.type === 'useMove' && hasEffect(entryOf(ALMANAC.moves, intent.move).effects, 'windUp')).toBe(true);
});
