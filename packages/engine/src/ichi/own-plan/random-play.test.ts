// Random play in parties under a referee who does everything at random: nobody is ever left without a move.
import { expect, test } from 'vitest';
import { between, pick } from '../../core/random.ts';
import { playOut } from '../../testing/random-play.ts';
import { TAGS } from '../content/almanac.ts';
import { ichiPlains } from '../ruleset.ts';
import { CREATIONS } from '../staging/staging.fixture.ts';
import { randomParties } from '../testing/random-parties.ts';
import { TRAIL_STAKES, WORD_STAKES } from './own-plan.ts';

const EFFECTS = [
  ...[...WORD_STAKES, ...TRAIL_STAKES].map((is) => ({ is })),
  ...['wild', 'angry', 'trainer', 'bandits'].map((foe) => ({ is: 'battle', foe })),
  ...['xp', 'rank', 'money'].map((is) => ({ is, amount: 3 })),
  { is: 'hurt', hp: 20 },
];

function answer({ id: plan, ruling, situation }, random) {
  if (ruling) return { type: 'narratePlan', plan, text: 'So it went.' };
  const listed = pick(random, [null, ...situation.listed.keys()]);
  const [gains, risks] = [0, 1].map(() => (random() < 0.6 ? [pick(random, EFFECTS)] : []));
  return { type: 'rulePlan', plan, tag: pick(random, TAGS), without: [], factors: [], listed, gains, risks };
}

function anyOrder({ seats, region, trainers }, random) {
  const seat = pick(random, seats);
  const cue = { what: pick(random, Object.keys(CREATIONS)), level: null, angry: random() < 0.3 };
  const place = Number(pick(random, Object.keys(region.settlements)));
  const correction = pick(random, [{ is: 'recall' }, { is: 'major' }, { is: 'minor' }, { is: 'place', place }]);
  return pick(random, [
    { type: 'send', ...cue, seat, trail: random() < 0.5 },
    { type: 'leave', ...cue, site: pick(random, [String(place), ...Object.keys(region.routes)]), once: random() < 0.5 },
    { type: 'putOnMap', what: 'made-mine', place: between(random, 0, 34) },
    { type: 'postQuest', what: 'made-child', place, only: null },
    { type: 'setRight', seat, trainer: trainers[seat]?.id ?? null, correction, reason: 'Why not' },
  ]);
}

function propose(game, random) {
  const seat = pick(random, game.seats);
  const plans = ichiPlains.choices(ichiPlains.view(game, seat)).filter(({ command }) => command.type === 'proposePlan');
  return plans.length > 0 ? { by: 'seat', seat, command: pick(random, plans).command } : null;
}

function refereed(moves) {
  const game = randomParties(moves);
  function setup(...given) {
    const { state, events } = ichiPlains.setup(...given);
    const moth = { ...CREATIONS['made-moth'], body: Object.values(state.almanac.species)[0] };
    return { events, state: { ...state, creations: { ...CREATIONS, 'made-moth': moth } } };
  }
  function meddle(state, random) {
    const [luck, plans] = [random(), Object.values(state.ownPlans)];
    if (luck < 0.3 && plans.length > 0) return { by: 'referee', command: answer(pick(random, plans), random) };
    if (luck < 0.2) return propose(state, random);
    return luck > 0.94 ? { by: 'referee', command: anyOrder(state, random) } : game.meddle(state, random);
  }
  return { ...game, ruleset: { ...ichiPlains, setup }, meddle };
}

test('whoever is waited for has a move, and no plan outlives its month', () => {
  const settled = new Set();
  for (const seed of [1, 2, 3]) {
    for (const { state, events } of playOut(refereed(900), seed)) {
      const owes = (seat) => ichiPlains.choices(ichiPlains.view(state, seat)).some(({ shut, free }) => !shut && !free);
      expect(state.seats.filter(owes)).toEqual(ichiPlains.waitingOn(state));
      for (const { seat } of Object.values(state.ownPlans)) expect(state.planRecords[seat].month).toBe(state.month);
      for (const { event } of events)
        settled.add(event.type === 'planSettled' ? state.planRecords[event.seat].verdict.at : event.type);
    }
  }
  const wanted = ['trail', 'visit', 'audience', 'major', 'minor', 'planDropped', 'setRight', 'placeFound', 'cued'];
  expect([...settled]).toEqual(expect.arrayContaining(wanted));
});
