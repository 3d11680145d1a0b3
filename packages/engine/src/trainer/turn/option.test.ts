import { expect, test } from 'vitest';
import { offered } from '../choices.ts';
import { find, monster, scene, WILDERNESS } from '../testing/scene.ts';

const OPTIONS = ['makeMoney', 'travel', 'hunt', 'seek', 'duel', 'train', 'study', 'rest'];
const open = (ann) => {
  const { game } = scene({ ann, bob: {} });
  return OPTIONS.filter((type) => offered(game, 'ann', type).some(({ shut }) => !shut)).join(' ');
};

test('Make money, Seek and Study need a city, and Hunt the wilderness', () => {
  expect(open({})).toBe('makeMoney travel seek duel train study rest');
  expect(open({ place: WILDERNESS })).toBe('travel hunt duel train rest');
});

test('with no able Monster only Make money, Travel, Study and Rest are open', () => {
  expect(open({ team: [monster({ health: 0 })] })).toBe('makeMoney travel study rest');
  expect(open({ team: [monster({ health: 0 })], place: WILDERNESS })).toBe('travel rest');
});

test('a Monster at 0 Health cannot be the Active Monster', () => {
  const table = scene({ ann: { team: [monster({ health: 0 }), monster({ id: 'two' })] } });
  expect(table.refusal('ann', { type: 'train', monster: 'pet' })).toBe('outOfRange');
});

test.each([
  ['moneymaking', 'makeMoney', 0, { urban: 5 }],
  ['glory', 'seek', 0, { urban: 5 }],
  ['glory', 'duel', 0, { urban: 5 }],
  ['riding', 'travel', 0, { country: 3 }],
  ['tracking', 'hunt', WILDERNESS, { country: 3 }],
])('%s dice join %s, but only from the Active Monster', (special, type, place, skill) => {
  const team = [monster({ special }), monster({ id: 'two', special: 'predator' })];
  const pool = (id) =>
    scene({ ann: { place, team }, bob: {} }).play('ann', { type, monster: id }, 0).events[0].roll.pool;
  expect(pool('pet')).toEqual({ ...skill, [special]: 2 });
  expect(pool('two')).toEqual(skill);
});

test('at the end of a turn each Monster that did not battle heals 2, up to its Health', () => {
  const team = [monster({ health: 3 }), monster({ id: 'two', health: 0 }), monster({ id: 'three', health: 7 })];
  const table = scene({ ann: { team } })
    .meet(find())
    .play('ann', { type: 'escape' }, 1, 0)
    .play('ann', { type: 'leave', find: null });
  expect(table.trainer().team.map(({ health }) => health)).toEqual([3, 2, 8]);
});
