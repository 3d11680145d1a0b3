import { expect, test } from 'vitest';
import { legamon } from '../testing/frontier.ts';
import { FIRST, meeting, sure } from './trail.fixture.ts';

const heal = (more = {}) => ({
  ...sure({ is: 'overcome' }),
  check: 'heal',
  failure: { text: '', effects: [] },
  ...more,
});
const met = (ann, more) => meeting({ approaches: [heal(more), sure()] }, ann);
const prospect = (game) => game.trainer().expedition.leg.meeting.prospects[0];
const aided = (lead, supply) => ({ type: 'approachWith', index: 0, lead, supply });

test('help that costs is never used unasked', () => {
  const game = met({ pack: { aloe: 1 } }).play('ann', FIRST, 2);
  expect(game.told('approached').check).toMatchObject({ target: 1, passed: false });
  expect(game.trainer()).toMatchObject({ pack: { aloe: 1 }, team: [{ hp: 15 }] });
});

test.each([2, 3])('the cheapest supply gives +1, and is used up on a roll of %i', (face) => {
  const game = met({ pack: { gruffleMilk: 1, aloe: 1 } }).play('ann', aided(false, true), face);
  expect(game.told('approached').check).toMatchObject({ target: 2, passed: face === 2 });
  expect(game.trainer().pack).toEqual({ gruffleMilk: 1 });
});

test('a lead that pitches in gives +1, earns the XP of a pass, and loses half its hp to a failure', () => {
  expect(met({}).play('ann', aided(true, false), 2).trainer().team).toMatchObject([{ hp: 15, xp: 1 }]);
  expect(met({}).play('ann', aided(true, false), 3).trainer().team).toMatchObject([{ hp: 8, xp: 0 }]);
});

test('both may be asked for at once', () => {
  expect(
    met({ pack: { aloe: 1 } })
      .play('ann', aided(true, true), 3)
      .told('approached').check.passed,
  ).toBe(true);
});

test.each([
  ['a legamon has the skill', { drills: { pet: 'heal' } }, aided(true, false)],
  ['the lead is too hurt to take the fall', { team: [legamon({ hp: 7 })] }, aided(true, false)],
  ['a tool gives that +1 already', { pack: { aloe: 1, holyWater: 1 } }, aided(false, true)],
  ['the pack has no supply', {}, aided(false, true)],
])('no help is offered where %s', (_, ann, command) => expect(met(ann).refusal('ann', command)).toBe('notNow'));

test('an item that the approach itself needs is not also a supply, unless there are two', () => {
  const needs = { is: 'item', item: 'aloe', spend: true };
  expect([1, 2].map((aloe) => prospect(met({ pack: { aloe } }, { needs })).aids.supply)).toEqual([null, 'aloe']);
});
