import { suggest } from '@monster-trainer/bots/ichi';
import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ALMANAC, ichiPlains } from '@monster-trainer/engine/ichi/host';
import { expect, test } from 'vitest';
import { campaignResults } from './results.ts';

function begun() {
  const world = { dice: seededDice(1), now: 0 };
  let { state } = ichiPlains.setup(DEFAULT_OPTIONS, ['s1', 's2'], world);
  for (const seat of ['s1', 's2']) {
    const command = suggest(ichiPlains.view(state, seat), 'normal', seededRandom(1));
    state = ichiPlains.apply(state, { by: 'seat', seat, command }, world).state;
  }
  return structuredClone(state);
}

test('a Champion comes ahead of a higher Rank, and an evolved legamon keeps the line that its picture needs', () => {
  const campaign = begun();
  const { s1, s2 } = campaign.trainers;
  s1.rank = 150;
  campaign.champions = [{ year: 2, seat: 's2', name: s2.name }];
  const [cub, { evolvesTo }] = Object.entries(ALMANAC.species).find(([, one]) => one.stage === 1 && one.evolvesTo);
  s2.team.push({ ...s2.team[0], species: evolvesTo, name: 'Biscuit', level: 6 });
  const results = campaignResults(campaign);
  expect(results).toMatchObject({ s1: { place: 2, note: 'Rank 150' }, s2: { place: 1, note: 'Champion in Year 2' } });
  const [best] = results.s2.team;
  expect(best).toMatchObject({ name: 'Biscuit', about: `Level 6 ${ALMANAC.species[evolvesTo].name}` });
  expect(Object.keys(best.picture.almanac.species)).toEqual([cub, evolvesTo]);
});
