// The referee's desk at a table: who is alerted and awaited, a pause, and bots.

import { cautiousBot, suggest } from '@monster-trainer/bots/ichi';
import { REFEREE, seededRandom } from '@monster-trainer/engine/core';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { TestTable } from '../../../testing/table.ts';
import { alertsRaised } from '../../alerts/occasion.ts';
import { summaryOf } from '../../table/summary.ts';
import { campaignOccasions } from './occasions.ts';

const DAY_MS = 86_400_000;
const PLAN = { type: 'proposePlan', at: 'minor', which: '', text: 'I sell snake oil.' };
const RULING = { type: 'rulePlan', tag: 'charm', without: [], factors: [], listed: 0, gains: [], risks: [] };

/** Ada has only her minor action left, and has sent a plan for it. */
function planned() {
  const t = new TestTable(['Ada'], {}, 'ichi-plains').watch('Rex');
  t.ask('Ada', { type: 'makeReferee', person: 'Rex' });
  t.ask('Ada', { type: 'start' });
  t.play('Ada', suggest(ichiPlains.view(t.table.state, 's1')));
  const { state } = t.table;
  const trainers = { s1: { ...state.trainers.s1, took: { major: true, minor: false } } };
  t.table = { ...t.table, state: { ...state, trainers } };
  const before = t.table;
  t.play('Ada', PLAN);
  const order = (given) => t.ask('Rex', { type: 'order', order: { plan: t.table.state.ownPlans.s1.id, ...given } });
  return { t, before, order };
}

const raised = (before, t, kind) =>
  alertsRaised(before, t.table, campaignOccasions, t.now).flatMap((alert) => (alert.kind === kind ? alert.person : []));

test('a plan alerts the referee and awaits them, and its ruling alerts its writer', () => {
  const { t, before, order } = planned();
  expect([raised(before, t, 'desk'), summaryOf(t.table, ichiPlains).waitingOn]).toEqual([['Rex'], ['Rex']]);
  order(RULING);
  const rolled = t.table;
  order({ type: 'narratePlan', text: 'It sells.' });
  expect([raised(rolled, t, 'ruling'), summaryOf(t.table, ichiPlains).waitingOn]).toEqual([['Ada'], ['Ada']]);
});

test('a ruling in a pause that ends the month costs the next no time, and is told of when play goes on', () => {
  const { t, order } = planned();
  t.ask('Ada', { type: 'pause', on: true });
  t.now += 5 * DAY_MS;
  expect([order(RULING), order({ type: 'narratePlan', text: '' }), t.table.state.month]).toEqual(['ok', 'ok', 2]);
  t.now += DAY_MS;
  const paused = t.table;
  t.ask('Ada', { type: 'pause', on: false });
  expect(t.table.state.closesAt).toBe(t.now + 2 * DAY_MS);
  expect(raised(paused, t, 'ruling')).toEqual(['Ada']);
});

test('with no referee the other players are alerted, and no alert holds the plan’s words', () => {
  const wanted = (referee) =>
    campaignOccasions(
      frontier({ ann: {}, bob: {} }, { officials: { host: null, referee } }).play('ann', PLAN).game,
      String,
      0,
    )
      .filter(({ kind }) => kind === 'desk')
      .map(({ seat, text }) => [seat, text]);
  expect([wanted(true), wanted(false)]).toEqual([
    [[REFEREE, 'ann’s plan awaits your ruling.']],
    [['bob', 'ann’s plan awaits your ruling.']],
  ]);
});

test('a bot that covers plays past a plan, and takes a roll as it stands', async () => {
  const table = frontier({ ann: {}, bob: {} }, { officials: { host: null, referee: true } })
    .loose()
    .play('ann', PLAN);
  const decide = () => cautiousBot.decide(ichiPlains.view(table.game, 'ann'), seededRandom(1));
  expect(table.refusal('ann', await decide())).toBeNull();
  table.order({ ...RULING, plan: table.game.ownPlans.ann.id });
  expect(await decide()).toEqual({ type: 'takeOutcome' });
});
