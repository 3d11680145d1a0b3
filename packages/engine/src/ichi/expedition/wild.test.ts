import { expect, test } from 'vitest';
import { legamon } from '../testing/frontier.ts';
import { DAY, FIRST, KIT, LANE, meeting, ON, PASS, SUPPER, sure, trail } from './trail.fixture.ts';

const HORN = { type: 'blowHorn' };
const REPEL = { type: 'useRepel' };
const tough = [legamon({ stats: { hd: 9, stamina: 9 } })];

test('one wild legamon in three is angry, and attacks', () => {
  const sighted = (face) => trail('wild', { team: tough }).play('ann', LANE, ...DAY, 1, face);
  expect(sighted(1).battle()).toMatchObject({ kind: 'angry', scenery: 'plains' });
  for (const face of [2, 3]) expect(sighted(face).trainer().expedition.leg.at).toBe('sighting');
});

test('a calm one may be engaged or passed by, and is entered in the Legamonicon either way', () => {
  const sighted = () => trail('wild', { team: tough }).play('ann', LANE, ...DAY, 2, 2);
  expect(sighted().play('ann', { type: 'engage' }).battle()).toMatchObject({
    kind: 'calm',
    away: { team: [{ species: 'sprout' }] },
  });
  expect(sighted().play('ann', { type: 'passBy' }).trainer()).toMatchObject({
    legamonicon: ['pup', 'sprout'],
    expedition: { leg: { at: 'camp' } },
  });
});

test.each([
  [LANE, 1, 1],
  [PASS, 1, 3],
  [LANE, 10, 2],
  [PASS, 19, 5],
  [PASS, 200, 10],
])('wild levels rise with remoteness and the years: %j in month %i is level %i', (command, month, level) => {
  expect(trail('wild', { team: tough }, { month }).loose().play('ann', command).told('sighted').level).toBe(level);
});

test('the Air Horn calls a wild legamon once a day, and the day goes on where it broke off', () => {
  const game = trail('quiet', { pack: { ...KIT, airHorn: 3 } }).play('ann', PASS, ...DAY);
  game.do((move) => Object.assign(move.edit('wilds', 'surveys').pass, { remoteness: 0, rare: null }));
  game.play('ann', HORN, 1, 2).play('ann', { type: 'passBy' });
  expect(game.trainer()).toMatchObject({ pack: { airHorn: 2 }, expedition: { progress: 1, leg: { at: 'camp' } } });
  expect(game.play('ann', SUPPER).refusal('ann', HORN)).toBe('hornBlown');
  game.play('ann', ON, ...DAY).play('ann', SUPPER);
  game.play('ann', HORN, 1, 2).play('ann', { type: 'passBy' });
  expect(game.trainer().expedition).toMatchObject({ progress: 2, leg: { at: 'crossroads' } });
});

test('Repel gives +2 to flee for the rest of the expedition, in encounters and in battle', () => {
  const flee = { ...sure(), check: 'run', failure: sure({ is: 'battle', foe: 'angry' }).success };
  const game = meeting({ approaches: [flee] }, { pack: { repel: 2 }, team: tough }).play('ann', REPEL);
  expect(game.refusal('ann', REPEL)).toBe('repelActive');
  expect(game.trainer().pack).toEqual({ repel: 1 });
  game.loose().play('ann', FIRST, 4);
  expect(game.told('approached').check).toMatchObject({ target: 3, passed: false });
  expect(game.battle().repel).toBe(true);
});
