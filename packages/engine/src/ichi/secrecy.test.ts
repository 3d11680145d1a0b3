// What the rolls in a replay of a campaign in play can tell its reader.

import { expect, test } from 'vitest';
import { HIDDEN_STREAM, streamOf } from '../core/dice.ts';
import { committedDice } from '../core/fair.ts';
import { mapped } from '../core/lists.ts';
import { seededDice } from '../core/random.ts';
import { hears, REFEREE } from '../core/ruleset.ts';
import { isHiddenStream, isMixedStream, isStreamShown } from '../core/streams.ts';
import { playOut } from '../testing/random-play.ts';
import { rollsIn } from './events.ts';
import { ichiPlains } from './ruleset.ts';
import { dealWilds } from './setup/wilds.ts';
import { randomCampaign } from './testing/random-campaign.ts';
import { randomParties } from './testing/random-parties.ts';

/** An act on dice that are logged. The streams that are never shown take their faces from `hiddenSeed`. */
function logged(state, act, now, seed, hiddenSeed) {
  const [shown, hidden] = [seededDice(seed), seededDice(hiddenSeed)];
  const rolls = [];
  const roll = (stream, count, sides) => {
    const faces = (isHiddenStream(stream) ? hidden : shown).roll(stream, count, sides);
    rolls.push({ stream, sides, faces });
    return faces;
  };
  return { ...ichiPlains.apply(state, act, { dice: { roll }, now }), rolls };
}

/** Every act that a random campaign accepts, with the state that it was made in. */
function actsOf(seed, random = randomCampaign(1200)) {
  const acts = [];
  const apply = (state, act, world) => {
    const applied = ichiPlains.apply(state, act, world);
    if (applied.ok) acts.push({ state, act, now: world.now });
    return applied;
  };
  const game = { ...random, ruleset: { ...ichiPlains, apply } };
  for (const _ of playOut(game, seed, (state) => state));
  return acts;
}

const ACTS = [...[1, 2, 3].map((seed) => actsOf(seed)), actsOf(4, randomParties(900))];

const shownTo = (viewer, { rolls }) => rolls.filter(({ stream }) => isStreamShown(stream, viewer));
const heardBy = (viewer, { events }) => events.filter(({ to }) => hears(to, viewer)).map(({ event }) => event);

/** Other surveys, with a rare species just where there was none, and other gym teams and packs. */
function otherWorld(state, viewer, dealt) {
  const { wilds, almanac } = state;
  const rare = Object.keys(almanac.species).find((id) => almanac.species[id].rare);
  const surveys = mapped(wilds.surveys, (survey, id) => ({
    ...(dealt.surveys[id] ?? survey),
    days: survey.days,
    landmark: survey.landmark,
    rare: survey.rare ? null : rare,
  }));
  const trainers = mapped(state.trainers, (trainer, seat) =>
    seat === viewer ? trainer : { ...trainer, pack: { ...trainer.pack, aloe: 1, fang: 1 } },
  );
  return { ...state, trainers, wilds: { ...wilds, surveys, gymTeams: dealt.gymTeams } };
}

/** Another hidden world for the same region. */
const redealt = (state) =>
  dealWilds(state, state.region, Object.values(state.lore.mysteries)[0], streamOf(seededDice(1), HIDDEN_STREAM));

test('worlds that differ only in what is hidden give the same rolls to whoever hears the same of them', () => {
  const compared = { differently: 0, withRolls: 0 };
  for (const acts of ACTS) {
    const dealt = redealt(acts[0].state);
    for (const [seed, { state, act, now }] of acts.entries()) {
      const one = logged(state, act, now, seed, 1);
      if (!one.ok || one.rolls.length === 0) continue;
      for (const viewer of [null, 'a']) {
        const other = logged(otherWorld(state, viewer, dealt), act, now, seed, 2);
        if (!other.ok || JSON.stringify(heardBy(viewer, one)) !== JSON.stringify(heardBy(viewer, other))) continue;
        expect(shownTo(viewer, other)).toEqual(shownTo(viewer, one));
        if (other.rolls.length !== one.rolls.length) compared.differently++;
        if (shownTo(viewer, one).length > 0) compared.withRolls++;
      }
    }
  }
  expect(Math.min(compared.differently, compared.withRolls)).toBeGreaterThan(100);
});

test("a viewer is given just those of the seats' rolls that they were shown, and every one of them", () => {
  const key = ({ sides, faces }) => `d${sides} ${faces}`;
  const kinds = new Set();
  for (const [seed, { state, act, now }] of ACTS.flat().entries()) {
    const applied = logged(state, act, now, seed, seed + 1);
    if (!applied.ok) continue;
    for (const { stream } of applied.rolls)
      kinds.add(isMixedStream(stream) ? 'mixed' : stream.includes('+') ? 'party' : stream.replace(/:.*/, ':'));
    for (const viewer of [null, REFEREE, ...state.seats]) {
      // The table's dice need no event, so one of them must not answer for a seat's die with the same face.
      const left = shownTo(viewer, applied).sort((a, b) => Number(a.stream === 'table') - Number(b.stream === 'table'));
      for (const roll of heardBy(viewer, applied).flatMap(rollsIn)) {
        const at = left.findIndex((each) => key(each) === key(roll));
        if (at < 0 && roll.faces.length > 0) expect.unreachable(`${viewer} cannot verify ${key(roll)}`);
        if (at >= 0) left.splice(at, 1);
      }
      const unshown = left.filter(({ stream }) => stream !== 'table');
      if (unshown.length > 0) expect.unreachable(`${viewer} was never shown ${JSON.stringify(unshown)}`);
    }
  }
  expect([...kinds].filter((kind) => kind !== 'hidden').sort()).toEqual(['hidden:', 'open:', 'own:', 'party', 'table']);
});

test("a year's secret does not give the dice that chose what a trainer met", () => {
  const roll = (secret, root) => committedDice({ secret, salts: [], root }).roll('hidden:ann', 20, 12);
  expect(roll('year 1', 'root')).toEqual(roll('year 2', 'root'));
  expect(roll('year 1', 'root')).not.toEqual(roll('year 1', 'another root'));
});
