import { expect, test } from 'vitest';
import { frontier, legamon, OLD_WELL, SMALL_WILDS } from '../testing/frontier.ts';
import { planFor } from './plan.ts';
import { PASS } from './trail.fixture.ts';

const plan = (ann, command = PASS, changes = {}) => planFor(frontier({ ann }, changes).playerView(), command);

test('an unknown route is planned for 2 to 6 days, and an empty pack is warned of', () => {
  expect(plan({})).toMatchObject({
    days: { least: 2, most: 6 },
    surveyed: false,
    kebbleShort: 5,
    hazards: [],
    warnings: ['food', 'shelter', 'fire'],
  });
});

test('a researched route shows its days, and its hazards with their checks', () => {
  const knows = { routes: { pass: { ...SMALL_WILDS.surveys.pass, researched: true, travelled: false } } };
  expect(plan({ knows, knack: 'climber', pack: { kebble: 3, tent: 1, matches: 1 } })).toMatchObject({
    nights: { least: 3, most: 3 },
    hazards: [{ title: 'Cliff', checks: [{ tag: 'climb', target: 4 }] }],
    warnings: [],
  });
});

test('the chance of a storm is the season’s', () => {
  expect([1, 4, 7].map((month) => plan({}, PASS, { month }).stormChance)).toEqual([0.1, 0.05, 0.15]);
});

test('a ruin needs light and a Rope, but no Tent', () => {
  const team = [legamon({ species: 'cinder', hp: 4 })];
  expect(plan({ team, pack: { kebble: 4 } }, { type: 'visitRuin', ruin: OLD_WELL })).toMatchObject({
    shelter: 'roof',
    fire: 'legamon',
    stormChance: 0,
    check: { tag: 'climb' },
    warnings: ['hurt', 'light', 'rope'],
  });
});

test('a call needs no supplies, and a threat shows its level', () => {
  const calls = { c: { kind: 'threat', species: 'pup', place: 0, until: 1, answered: [], only: null } };
  expect(plan({}, { type: 'answerCall', call: 'c' }, { calls })).toMatchObject({ threat: 3, warnings: [] });
});
