import { expect, test } from 'vitest';
import { legamon } from '../testing/frontier.ts';
import { DAY, everyDay, KIT, ON, PASS, SUPPER, trail } from './trail.fixture.ts';

const dusk = (ann = {}, weather = 'clear') =>
  trail('quiet', ann, { rulings: everyDay('quiet', weather) }).play('ann', PASS, ...DAY);
const WARM = { ...SUPPER, fire: true };
const FORAGE = { ...SUPPER, eat: false };
const pack = { ...KIT, matches: 6 };

test('a night with a Kebble and a Tent is a rest: Poison ends, but a cold meal heals nothing', () => {
  const team = [legamon({ hp: 3, statuses: ['poison'] })];
  const game = dusk({ team, restless: 1 }).play('ann', SUPPER);
  expect(game.trainer()).toMatchObject({ restless: 0, pack: { kebble: 5 }, team: [{ hp: 3, statuses: [] }] });
});

test('a warm meal restores 1 HD of health, to the fainted too, but no lingering injury', () => {
  const fainted = legamon({ id: 'b', hp: 0, stats: { hd: 4 }, losses: { hd: 1 }, faints: 1 });
  const game = dusk({ pack, injuries: 1, team: [legamon({ hp: 3 }), fainted, legamon({ id: 'c', hp: 14 })] });
  expect(game.play('ann', WARM).trainer()).toMatchObject({
    injuries: 1,
    pack: { matches: 5 },
    team: [{ hp: 10 }, { hp: 6, losses: { hd: 1 }, faints: 1 }, { hp: 15 }],
  });
});

test('a fire needs Matches or an able fire legamon, which saves the match', () => {
  const cinder = (hp) => [legamon(), legamon({ id: 'b', species: 'cinder', hp })];
  expect(dusk().refusal('ann', WARM)).toBe('needsThing');
  expect(dusk({ team: cinder(0) }).refusal('ann', WARM)).toBe('needsThing');
  const game = dusk({ pack, team: cinder(1) }).play('ann', WARM);
  expect(game.trainer()).toMatchObject({ pack: { matches: 6 }, team: [{}, { hp: 8 }] });
});

test('without Kebble, food is a forage check', () => {
  const hungry = () => dusk({ pack: { tent: 1 } });
  expect(hungry().refusal('ann', SUPPER)).toBe('needsThing');
  expect(hungry().play('ann', FORAGE, 1).told('camped')).toMatchObject({ fed: true, rested: true });
  expect(hungry().play('ann', FORAGE, 2).told('camped')).toMatchObject({ fed: false, rested: false });
});

test('without a Tent, shelter is a check', () => {
  const night = (face) => dusk({ pack: { kebble: 1 } }).play('ann', SUPPER, face);
  expect([1, 2].map((face) => night(face).told('camped').rested)).toEqual([true, false]);
});

test('a storm needs a check even with a Tent, which helps', () => {
  expect([2, 3].map((face) => dusk({}, 'storm').play('ann', SUPPER, face).told('camped').rested)).toEqual([
    true,
    false,
  ]);
});

test('a night without rest heals nothing, and spends no match', () => {
  const game = dusk({ pack, team: [legamon({ hp: 3, statuses: ['poison'] })] }, 'storm').play('ann', WARM, 6);
  expect(game.trainer()).toMatchObject({ pack: { matches: 6 }, team: [{ hp: 3, statuses: ['poison'] }] });
});

test('one restless night gives −1 to checks, and each further one in a row an injury', () => {
  const game = dusk({}, 'storm').play('ann', SUPPER, 6);
  expect(game.trainer()).toMatchObject({ restless: 1, injuries: 0 });
  game.play('ann', ON, ...DAY).play('ann', SUPPER, 2);
  expect(game.told('checked').check).toMatchObject({ target: 1, bonuses: [{ why: 'item' }, { why: 'tired' }] });
  expect(game.trainer()).toMatchObject({ restless: 2, injuries: 1 });
});

test('a night that fills the last injury slot leaves the trainer stuck', () => {
  const game = dusk({ injuries: 1, scars: 1, restless: 1 }, 'storm').play('ann', SUPPER, 6);
  expect(game.trainer()).toMatchObject({ expedition: null, plight: { cause: 'injuries', route: 'pass' } });
});
